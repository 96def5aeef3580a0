import { NavLink, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { PersonLine } from './PersonLine.tsx';

/** Longer than the gap between a scanner's keys, so that a card is not searched for as a name. */
export const TYPING_PAUSE_MS = 60;
const SHOWN = 6;

function moveWithArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

/** Enter takes an exact ID or a scanned card. `onPick` gets that text, or the ID of a search result. */
export function PersonPicker({ onPick }: { onPick: (idOrCard: string) => void }): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const { data } = useCall('people.list', { search, limit: SHOWN }, { keepPrevious: true });
  const find = useAction('people.find', {
    onSuccess: (found, { person }) => found && onPick(person),
  });

  return (
    <Stack gap="xs" onKeyDown={moveWithArrows}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) find.mutate({ person: typed });
        }}
      >
        <TextInput
          size="md"
          label={t('picker.label')}
          description={t('picker.hint')}
          error={find.data === null && t('picker.no-such-id')}
          leftSection={<IconSearch size={18} />}
          maxLength={LIMITS.nameLength}
          autoComplete="off"
          autoFocus
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            find.reset();
          }}
        />
      </form>
      <ErrorAlert error={find.error} />
      {data && (
        <div>
          {data.people.map((person) => (
            <NavLink
              key={person.id}
              component="button"
              bdrs="md"
              label={<PersonLine person={person} />}
              onClick={() => onPick(person.id)}
            />
          ))}
          <Text size="sm" c="dimmed" px="sm" pt="xs" role="status">
            {search
              ? t('people.found', { count: data.total })
              : data.total === 0 && t('people.none')}
          </Text>
        </div>
      )}
    </Stack>
  );
}
