import { PasswordInput, SegmentedControl, SimpleGrid, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { FormDialog } from '../components/Form.tsx';
import { notifyDone } from '../components/notify.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { type Decision, DecisionField } from '../verify/ManualDecision.tsx';

interface Props {
  /** The ID that was last given at the station. */
  person: string;
  onDecided: (decision: Decision) => void;
  onClose: () => void;
}

/** It asks for the passphrase even if the supervisor is signed in, since anyone can reach it. */
export function SupervisorDialog({ person: lastId, onDecided, onClose }: Props): ReactNode {
  const t = useText();
  const [task, setTask] = useState<'decide' | 'clear'>('decide');
  const decide = useAction('station.decide', {
    onSuccess(_output, { decision }) {
      onDecided(decision);
      onClose();
    },
  });
  const clear = useAction('station.clearLockout', {
    onSuccess() {
      notifyDone(t('supervisor.cleared'));
      onClose();
    },
  });
  const deciding = task === 'decide';

  function submit({
    person,
    decision,
    reason,
    operator,
    passphrase,
  }: Record<string, string>): void {
    const approver = { operator, passphrase };
    if (deciding) decide.mutate({ person, decision: decision as Decision, reason, approver });
    else clear.mutate({ person: person.trim() || undefined, reason, approver });
  }

  return (
    <FormDialog
      title={t('supervisor.title')}
      size="lg"
      submit={t(deciding ? 'duplicate.submit' : 'supervisor.clear')}
      action={deciding ? decide : clear}
      onSubmit={submit}
      onClose={onClose}
    >
      <SegmentedControl
        aria-label={t('common.actions')}
        data={[
          { value: 'decide', label: t('verdict.manual') },
          { value: 'clear', label: t('supervisor.clear') },
        ]}
        value={task}
        onChange={setTask}
      />
      <Text size="sm">{t(deciding ? 'manual.description' : 'supervisor.clear-hint')}</Text>
      <TextInput
        name="person"
        label={t('common.id')}
        defaultValue={lastId}
        maxLength={LIMITS.idLength}
        required={deciding}
        data-autofocus
      />
      {deciding && <DecisionField />}
      <ReasonField />
      <SimpleGrid cols={2}>
        <TextInput name="operator" label={t('supervisor.name')} required />
        <PasswordInput name="passphrase" label={t('supervisor.passphrase')} required />
      </SimpleGrid>
    </FormDialog>
  );
}
