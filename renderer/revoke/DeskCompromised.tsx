import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from '../components/Form.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { Incident } from './Incident.tsx';

export function DeskCompromised({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const keys = useCall('keys.list', {});
  const revoke = useAction('revoke.everything');
  return (
    <Incident
      steps={['new-secrets', 'send-bundles', 'enroll-again', 'features-known']}
      result={revoke.data && t('revoked.everything', { count: revoke.data.affected })}
      onDone={onDone}
    >
      <Form
        submit={t('revoke.everything-submit')}
        danger
        action={revoke}
        onSubmit={({ reason, confirm }) => revoke.mutate({ reason, confirm: !!confirm })}
      >
        <Loaded query={keys}>
          {({ enrolled }) => (
            <Notice tone="danger">{t('revoke.everything-effect', { count: enrolled })}</Notice>
          )}
        </Loaded>
        <ReasonField autoFocus />
        <Checkbox name="confirm" label={t('erase.understood')} required />
      </Form>
    </Incident>
  );
}
