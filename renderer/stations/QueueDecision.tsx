import { Radio, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { QueuedEnrollment } from '../../shared/contract/stations.ts';
import { LIMITS } from '../../shared/limits.ts';
import { FormDialog } from '../components/Form.tsx';
import { Notice } from '../components/Notice.tsx';
import { notifyDone } from '../components/notify.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { Candidates } from '../people/Candidates.tsx';
import { nameOf } from '../people/person.ts';

interface Props {
  item: QueuedEnrollment;
  onClose: () => void;
}

export function QueueDecision({ item, onClose }: Props): ReactNode {
  const t = useText();
  const { number, id, causes, candidates, holder } = item;
  const [choice, setChoice] = useState<string | null>(null);
  const decide = useAction('queue.decide', {
    onSuccess(_output, { decision }) {
      notifyDone(t(`queue.done-${decision}`));
      onClose();
    },
  });
  const rival = causes.includes('id-taken') ? holder : null;
  const choices = rival
    ? (['discard', 'same', 'new-id'] as const)
    : (['discard', 'accept'] as const);

  function submit({ reason, person }: Record<string, string>): void {
    if (choice === 'discard') decide.mutate({ number, decision: 'discard', reason });
    else
      decide.mutate({
        number,
        decision: 'accept',
        person: choice === 'same' ? id : person,
        reason,
      });
  }

  return (
    <FormDialog
      title={<bdi>{nameOf(item)}</bdi>}
      size={720}
      submit={t('duplicate.submit')}
      action={decide}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text size="sm">
        {t('queue.enrolled-at', {
          id,
          branch: item.branch,
          date: t.dateTime(item.at),
          sites: t.sites(item.sites),
        })}
      </Text>
      <Notice tone="warning">
        {causes.map((cause) => t(`queue-cause.${cause}`)).join(' ')}{' '}
        {rival && t('queue.holder', { name: nameOf(rival), id })}
      </Notice>
      {candidates.length > 0 && <Candidates candidates={candidates} />}
      <Radio.Group label={t('manual.decision')} value={choice} onChange={setChoice}>
        <Stack gap="xs" mt="xs">
          {choices.map((value) => (
            <Radio
              key={value}
              value={value}
              label={t(`queue-choice.${value}`, { name: rival ? nameOf(rival) : '' })}
              required
              data-autofocus
            />
          ))}
        </Stack>
      </Radio.Group>
      {choice === 'new-id' && (
        <TextInput name="person" label={t('queue.new-id')} maxLength={LIMITS.idLength} required />
      )}
      <ReasonField />
    </FormDialog>
  );
}
