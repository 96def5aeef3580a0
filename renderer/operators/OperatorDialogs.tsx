import { NativeSelect, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { type Role, ROLES } from '../../shared/roles.ts';
import { Dialog } from '../components/Dialog.tsx';
import { FormDialog } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { notifyDone } from '../components/notify.tsx';
import { RecoveryKey } from '../components/RecoveryKey.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

interface Props {
  onClose: () => void;
}

export function AddOperator({ onClose }: Props): ReactNode {
  const t = useText();
  const [role, setRole] = useState<Role>('officer');
  const add = useAction('operators.add', { onSuccess: onClose });
  return (
    <FormDialog
      title={t('operators.add')}
      submit={t('operators.add')}
      action={add}
      onSubmit={({ name, passphrase }) => add.mutate({ name, role, passphrase })}
      onClose={onClose}
    >
      <TextInput
        name="name"
        label={t('common.name')}
        maxLength={LIMITS.idLength}
        required
        data-autofocus
      />
      <NativeSelect
        label={t('operators.role')}
        description={t(`role-hint.${role}`)}
        data={ROLES.map((value) => ({ value, label: t(`role.${value}`) }))}
        value={role}
        onChange={(event) => setRole(event.currentTarget.value as Role)}
      />
      <NewPassphrase />
    </FormDialog>
  );
}

export function ResetOperator({ name, onClose }: Props & { name: string }): ReactNode {
  const t = useText();
  const reset = useAction('operators.reset', {
    onSuccess() {
      notifyDone(t('passphrase.changed'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('operators.reset')}
      submit={t('common.save')}
      action={reset}
      onSubmit={({ passphrase }) => reset.mutate({ name, passphrase })}
      onClose={onClose}
    >
      <Text size="sm">{t('operators.reset-effect', { name })}</Text>
      <NewPassphrase />
    </FormDialog>
  );
}

export function DisableOperator({ name, onClose }: Props & { name: string }): ReactNode {
  const t = useText();
  const disable = useAction('operators.disable', { onSuccess: onClose });
  return (
    <FormDialog
      title={t('operators.disable')}
      submit={t('operators.disable')}
      danger
      action={disable}
      onSubmit={() => disable.mutate({ name })}
      onClose={onClose}
    >
      <Text size="sm">{t('operators.disable-effect', { name })}</Text>
    </FormDialog>
  );
}

export function ReplaceRecoveryKey({ onClose }: Props): ReactNode {
  const t = useText();
  const replace = useAction('operators.replaceRecoveryKey');
  if (replace.data) {
    return (
      <Dialog
        title={t('recovery-key.title')}
        size="lg"
        closeOnEscape={false}
        withCloseButton={false}
        onClose={onClose}
      >
        <RecoveryKey recoveryKey={replace.data.recoveryKey} onDone={onClose} />
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={t('recovery-key.replace')}
      submit={t('recovery-key.replace')}
      danger
      action={replace}
      onSubmit={() => replace.mutate({})}
      onClose={onClose}
    >
      <Text size="sm">{t('recovery-key.replace-effect')}</Text>
    </FormDialog>
  );
}
