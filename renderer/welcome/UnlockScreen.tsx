import { Anchor, Group, PasswordInput, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SessionStatus } from '../../shared/contract/session.ts';
import { LOCK_CAUSES } from '../../shared/contract/shell.ts';
import { Form } from '../components/Form.tsx';
import { NewPassphrase } from '../components/NewPassphrase.tsx';
import { Notice } from '../components/Notice.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { WelcomeLayout } from './WelcomeLayout.tsx';

const lockCause = LOCK_CAUSES.find((cause) => location.search === `?locked=${cause}`);

interface Props {
  status: Extract<SessionStatus, { state: 'locked' }>;
  onRestore: () => void;
}

export function UnlockScreen({ status, onRestore }: Props): ReactNode {
  const t = useText();
  const [recovering, setRecovering] = useState(false);
  const unlock = useAction('session.unlock', { quiet: true });
  if (recovering) return <Recover onCancel={() => setRecovering(false)} />;

  return (
    <WelcomeLayout
      title={t('unlock.title', { kind: status.kind })}
      description={<bdi>{status.folder}</bdi>}
    >
      {lockCause && (
        <Notice tone={lockCause === 'crash' ? 'warning' : 'info'}>
          {t(`lock-cause.${lockCause}`)}
        </Notice>
      )}
      <Form
        submit={t('unlock.submit')}
        action={unlock}
        onSubmit={({ operator, passphrase }) => unlock.mutate({ operator, passphrase })}
      >
        <TextInput name="operator" label={t('common.operator')} required autoFocus />
        <PasswordInput name="passphrase" label={t('common.passphrase')} required />
      </Form>
      <Group justify="space-between">
        <Anchor component="button" size="sm" onClick={() => setRecovering(true)}>
          {t('recover.title')}
        </Anchor>
        {status.kind === 'desk' && (
          <Anchor component="button" size="sm" onClick={onRestore}>
            {t('welcome.restore')}
          </Anchor>
        )}
      </Group>
    </WelcomeLayout>
  );
}

function Recover({ onCancel }: { onCancel: () => void }): ReactNode {
  const t = useText();
  const recover = useAction('session.recover');
  return (
    <WelcomeLayout title={t('recover.title')} description={t('recover.description')}>
      <Form
        submit={t('recover.submit')}
        action={recover}
        onSubmit={({ recoveryKey, operator, passphrase }) =>
          recover.mutate({ recoveryKey, operator, passphrase })
        }
        onCancel={onCancel}
      >
        <TextInput
          name="recoveryKey"
          label={t('recovery-key.label')}
          dir="ltr"
          required
          autoFocus
        />
        <TextInput name="operator" label={t('welcome.administrator')} required />
        <NewPassphrase />
      </Form>
    </WelcomeLayout>
  );
}
