import { Button, Group, Stack, ThemeIcon, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PersonSummary } from '../../shared/people.ts';
import { IssueCard } from '../cards/IssueCard.tsx';
import { Section } from '../components/Page.tsx';
import { useNavigate } from '../hooks/navigation.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { capturedSites, nameOf } from '../people/person.ts';
import { SiteList } from '../people/SiteList.tsx';

export function DoneStep({
  person,
  onNext,
}: {
  person: PersonSummary;
  onNext: () => void;
}): ReactNode {
  const t = useText();
  const can = useCan();
  const navigate = useNavigate();
  const [issuing, card] = useDisclosure();
  return (
    <Section>
      <Stack align="center" py="xl" gap="lg">
        <ThemeIcon color="green" variant="light" size={72} radius={72}>
          <IconCheck size={40} />
        </ThemeIcon>
        <Title order={2} size="h1" ta="center" aria-live="polite">
          {t('enroll.done', { name: nameOf(person) })}
        </Title>
        <SiteList sites={person.sites} />
        <Group gap="xs">
          <Button autoFocus onClick={onNext}>
            {t('enroll.next')}
          </Button>
          {can('cards.issue') && person.card !== 'issued' && capturedSites(person).length > 0 && (
            <Button variant="default" onClick={card.open}>
              {t('person-action.cards.issue')}
            </Button>
          )}
          <Button
            variant="default"
            onClick={() => navigate({ screen: 'people', person: person.id })}
          >
            {t('person.open')}
          </Button>
        </Group>
      </Stack>
      {issuing && <IssueCard person={person} onClose={card.close} />}
    </Section>
  );
}
