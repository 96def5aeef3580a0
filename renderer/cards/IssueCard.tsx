import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { PersonSummary } from '../../shared/people.ts';
import { idsOf } from '../capture/held-captures.ts';
import { ProbeCapture } from '../capture/ProbeCapture.tsx';
import { useProbes } from '../capture/probes.ts';
import { RetakeAdvice } from '../capture/RetakeAdvice.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Printable } from '../components/Printable.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { capturedSites, nameOf } from '../people/person.ts';
import { Card } from './Card.tsx';

export function IssueCard({
  person,
  onClose,
}: {
  person: PersonSummary;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const sites = capturedSites(person);
  const issue = useAction('cards.issue');
  const probes = useProbes(sites.length, submit);

  function submit(captures: HeldCapture[]): void {
    issue.mutate(
      { person: person.id, captures: idsOf(captures) },
      {
        onSuccess: (result) => result.outcome === 'retake' && probes.retake(result),
        onError: probes.clear,
      },
    );
  }

  if (issue.data?.outcome === 'issued') {
    const card = <Card person={person} secret={issue.data.card} />;
    return (
      <Dialog
        key="issued"
        title={t('card.issued')}
        closeOnEscape={false}
        withCloseButton={false}
        onClose={onClose}
      >
        <Stack align="center">
          {card}
          <Text size="sm">{t('card.print-now')}</Text>
          <Group gap="xs">
            <Printable>{card}</Printable>
            <Button onClick={onClose}>{t('common.done')}</Button>
          </Group>
        </Stack>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('person-action.cards.issue')} size={800} onClose={onClose}>
      <SimpleGrid cols={2} spacing="xl">
        <div>
          <ProbeCapture
            sites={sites}
            needed={sites.length}
            taken={probes.taken}
            person={person.id}
            onCapture={probes.onCapture}
          />
        </div>
        <Stack>
          <Text size="sm">{t('card.description', { name: nameOf(person) })}</Text>
          {probes.rejection && <RetakeAdvice {...probes.rejection} />}
          <ErrorAlert error={issue.error} />
        </Stack>
      </SimpleGrid>
    </Dialog>
  );
}
