import { Group, Radio, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import type { PersonSummary } from '../../shared/people.ts';
import { FormDialog } from '../components/Form.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

export type Decision = InputOf<'verify.manual'>['decision'];

interface Props {
  person: PersonSummary;
  onDecided: (decision: Decision) => void;
  onClose: () => void;
}

/** The form's `decision` field. */
export function DecisionField(): ReactNode {
  const t = useText();
  return (
    <Radio.Group name="decision" label={t('manual.decision')}>
      <Group mt="xs" gap="xl">
        <Radio value="accepted" label={t('manual.accept')} required data-autofocus />
        <Radio value="rejected" label={t('manual.reject')} required />
      </Group>
    </Radio.Group>
  );
}

export function ManualDecision({ person, onDecided, onClose }: Props): ReactNode {
  const t = useText();
  const decide = useAction('verify.manual', {
    onSuccess(_output, { decision }) {
      onDecided(decision);
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('verdict.manual')}
      submit={t('duplicate.submit')}
      action={decide}
      onSubmit={({ decision, reason }) =>
        decide.mutate({ person: person.id, decision: decision as Decision, reason })
      }
      onClose={onClose}
    >
      <Text size="sm">{t('manual.description')}</Text>
      <DecisionField />
      <ReasonField />
    </FormDialog>
  );
}
