import { Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Restoration } from '../../shared/contract/backup.ts';
import { toFault } from '../../shared/errors.ts';
import { Form } from '../components/Form.tsx';
import { RecoveryKey } from '../components/RecoveryKey.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { WelcomeLayout } from '../welcome/WelcomeLayout.tsx';
import { BackupSource } from './BackupSource.tsx';
import { RestoreReview } from './RestoreReview.tsx';

export function RestoreSetup({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const [file, setFile] = useState<string | null>(null);
  const [asksCurrentKey, setAsksCurrentKey] = useState(false);
  const plan = useAction('backup.plan');
  const restore = useAction('backup.restore');

  if (restore.data) return <Restored restoration={restore.data} onDone={onDone} />;
  if (plan.isSuccess) {
    const back = (): void => {
      plan.reset();
      restore.reset();
    };
    return (
      <RestoreReview source={plan.variables} plan={plan.data} restore={restore} onBack={back} />
    );
  }
  return (
    <WelcomeLayout title={t('welcome.restore')} description={t('restore.description')} width={600}>
      <Form
        submit={t('common.continue')}
        cancel={t('common.back')}
        action={plan}
        disabled={!file}
        onCancel={onDone}
        onSubmit={({ recoveryKey, currentRecoveryKey }) =>
          plan.mutate(
            { file: file!, recoveryKey, currentRecoveryKey },
            {
              onError: (error) =>
                toFault(error).code === 'current-recovery-key-needed' && setAsksCurrentKey(true),
            },
          )
        }
      >
        <BackupSource file={file} onChoose={setFile} />
        {asksCurrentKey && (
          <TextInput
            name="currentRecoveryKey"
            label={t('restore.current-key')}
            dir="ltr"
            autoFocus
          />
        )}
      </Form>
    </WelcomeLayout>
  );
}

function Restored({
  restoration,
  onDone,
}: {
  restoration: Restoration;
  onDone: () => void;
}): ReactNode {
  const t = useText();
  const { madeAt, people, replayed, setAside, recoveryKey } = restoration;
  return (
    <WelcomeLayout
      title={t('restore.done')}
      description={t('restore.people', { madeAt, people })}
      width={640}
    >
      {Object.values(replayed).some(Boolean) && (
        <Text size="sm">{t('restore.replayed', replayed)}</Text>
      )}
      {setAside && <Text size="sm">{t('restore.set-aside', { folder: setAside })}</Text>}
      <Text size="sm">{t('restore.next')}</Text>
      {recoveryKey ? (
        <>
          <Text size="sm" fw={600}>
            {t('restore.new-key')}
          </Text>
          <RecoveryKey recoveryKey={recoveryKey} onDone={onDone} />
        </>
      ) : (
        <Form submit={t('common.continue')} onSubmit={onDone} focusSubmit />
      )}
    </WelcomeLayout>
  );
}
