import { PasswordInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { notifyDone } from '../components/notify.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

export function ChangePassphrase({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const change = useAction('operators.changePassphrase', {
    onSuccess() {
      notifyDone(t('passphrase.changed'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('passphrase.change')}
      submit={t('passphrase.change')}
      action={change}
      onSubmit={({ current, passphrase }) => change.mutate({ current, passphrase })}
      onClose={onClose}
    >
      <PasswordInput name="current" label={t('passphrase.current')} required data-autofocus />
      <NewPassphrase />
    </FormDialog>
  );
}
