import { Paper, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { Form } from '../components/Form.tsx';
import { Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { PersonLine } from '../people/PersonLine.tsx';
import { TYPING_PAUSE_MS } from '../people/PersonPicker.tsx';
import { SiteList } from '../people/SiteList.tsx';
import type { Applicant } from './draft.ts';

interface Props {
  initialId?: string;
  onDone: (applicant: Applicant) => void;
}

export function WhoStep({ initialId = '', onDone }: Props): ReactNode {
  const t = useText();
  const [id, setId] = useState(initialId);
  const [name, setName] = useState('');
  const [settledId] = useDebouncedValue(id.trim(), TYPING_PAUSE_MS);
  const { data: known } = useCall('people.find', settledId ? { person: settledId } : null);
  // A scanner presses Enter before the look-up above has answered, so submitting asks again.
  const find = useAction('people.find', {
    onSuccess: (known) =>
      onDone({ id: known?.id ?? id.trim(), name: known?.name || name.trim(), known }),
  });

  return (
    <Section title={t('who.title')} description={t('who.description')}>
      <SimpleGrid cols={2} spacing="xl">
        <Form
          submit={t('common.continue')}
          action={find}
          onSubmit={() => find.mutate({ person: id })}
        >
          <TextInput
            size="md"
            label={t('common.id')}
            maxLength={LIMITS.idLength}
            required
            autoFocus
            value={id}
            onChange={(event) => setId(event.currentTarget.value)}
          />
          <TextInput
            size="md"
            label={t('common.name')}
            maxLength={LIMITS.nameLength}
            readOnly={!!known?.name}
            value={known?.name || name}
            onChange={(event) => setName(event.currentTarget.value)}
          />
        </Form>
        <Paper bg="var(--canvas)" p="lg" role="status">
          {known ? (
            <Stack gap="sm">
              <Text size="sm">{t('who.known')}</Text>
              <PersonLine person={known} />
              <SiteList sites={known.sites} />
            </Stack>
          ) : (
            <Text size="sm" c="dimmed">
              {t(known === null ? 'who.new' : 'who.hint')}
            </Text>
          )}
        </Paper>
      </SimpleGrid>
    </Section>
  );
}
