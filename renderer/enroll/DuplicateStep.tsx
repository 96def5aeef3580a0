import { Group, Radio } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Candidate } from '../../shared/people.ts';
import { Form } from '../components/Form.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Section } from '../components/Page.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { type Action, useAction } from '../hooks/calls.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { Candidates } from '../people/Candidates.tsx';
import { ApproverFields, approverIn } from './ApproverFields.tsx';
import type { Approvals } from './Biometrics.tsx';

interface Props {
  candidates: Candidate[];
  enroll: Action<'enroll.submit'>;
  onAllow: (approvals: Approvals) => void;
  onStopped: () => void;
}

export function DuplicateStep({ candidates, enroll, onAllow, onStopped }: Props): ReactNode {
  const t = useText();
  const { operator } = useSession();
  const stop = useAction('enroll.stopDuplicate', {
    onSuccess() {
      notifyDone(t('duplicate.stopped'));
      onStopped();
    },
  });

  function decide({ decision, reason, ...fields }: Record<string, string>): void {
    const approver = approverIn(fields);
    stop.reset();
    if (decision === 'allow') onAllow({ allowDuplicate: reason, approver });
    else stop.mutate({ candidate: candidates[0].person, reason, approver });
  }

  return (
    <Section title={t('duplicate.title')} description={t('duplicate.description')}>
      <Candidates candidates={candidates} />
      <Form submit={t('duplicate.submit')} action={stop.isIdle ? enroll : stop} onSubmit={decide}>
        <Radio.Group name="decision" label={t('duplicate.decision')}>
          <Group mt="xs" gap="xl">
            <Radio value="stop" label={t('duplicate.stop')} required autoFocus />
            <Radio value="allow" label={t('duplicate.allow')} required />
          </Group>
        </Radio.Group>
        <ReasonField maw={640} />
        {operator.role !== 'administrator' && <ApproverFields />}
      </Form>
    </Section>
  );
}
