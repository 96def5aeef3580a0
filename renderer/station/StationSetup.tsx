import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { Form } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { RecoveryKey } from '../components/RecoveryKey.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { WelcomeLayout } from '../welcome/WelcomeLayout.tsx';

export const REQUEST_FILE = 'pairing.request';

export function StationSetup({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const init = useAction('station.init');

  if (init.data) {
    return (
      <WelcomeLayout title={t('recovery-key.title')} width={560}>
        <RecoveryKey recoveryKey={init.data.recoveryKey} onDone={onDone} />
      </WelcomeLayout>
    );
  }
  return (
    <WelcomeLayout title={t('welcome.station')} description={t('link.setup')} width={560}>
      <Form
        submit={t('link.save-request')}
        cancel={t('common.back')}
        action={init}
        onCancel={onDone}
        onSubmit={({ operator, passphrase }) =>
          chooseSaveFile(REQUEST_FILE, (file) => init.mutate({ operator, passphrase, file }))
        }
      >
        <TextInput
          name="operator"
          label={t('supervisor.name')}
          maxLength={LIMITS.idLength}
          required
          autoFocus
        />
        <NewPassphrase />
      </Form>
    </WelcomeLayout>
  );
}
