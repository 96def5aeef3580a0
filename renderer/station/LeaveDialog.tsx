import { PasswordInput, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { call } from '../bridge.ts';
import { FormDialog } from '../components/Form.tsx';
import { useAction } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';

export function LeaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { operator: signedIn } = useSession();
  const lock = useAction('session.lock');
  const check = useAction('station.authenticate', {
    onSuccess({ id }) {
      if (id === signedIn.id) return navigate({ screen: 'link' });
      // Someone else does not inherit the session: they unlock one of their own.
      void call('shell.fullScreen', { on: false }).then(() => lock.mutate({}));
    },
  });
  return (
    <FormDialog
      title={t('gate.leave-title')}
      submit={t('gate.leave')}
      action={check}
      onSubmit={({ operator, passphrase }) => check.mutate({ operator, passphrase })}
      onClose={onClose}
    >
      <Text size="sm">{t('gate.leave-hint')}</Text>
      <TextInput
        name="operator"
        label={t('common.operator')}
        defaultValue={signedIn.name}
        required
      />
      <PasswordInput name="passphrase" label={t('common.passphrase')} required data-autofocus />
    </FormDialog>
  );
}
