import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { toFault } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { FormDialog } from '../components/Form.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { LockOutWarning } from './LockOutWarning.tsx';

interface Props {
  onAdded?: (group: string) => void;
  onClose: () => void;
}

export function AddGroup({ onAdded, onClose }: Props): ReactNode {
  const t = useText();
  const add = useAction('groups.add', {
    onSuccess({ group }) {
      onAdded?.(group);
      onClose();
    },
  });
  // The first try is refused, with a count, if the group's key would not cover everyone.
  const lockedOut = Number(add.error && toFault(add.error).values.lockedOut) || 0;
  return (
    <FormDialog
      title={t('keys.add-group')}
      submit={t('keys.add-group')}
      action={lockedOut > 0 ? undefined : add}
      onSubmit={({ group, confirm }) => add.mutate({ group, confirm: !!confirm })}
      onClose={onClose}
    >
      <Text size="sm">{t('keys.add-group-hint')}</Text>
      <TextInput
        name="group"
        label={t('common.name')}
        maxLength={LIMITS.idLength}
        required
        data-autofocus
      />
      <LockOutWarning count={lockedOut} />
    </FormDialog>
  );
}
