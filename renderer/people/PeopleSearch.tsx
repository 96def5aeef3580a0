import { Anchor, EmptyState, Group, NativeSelect, Table, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { PERSON_STATUSES, type PersonStatus, type PersonSummary } from '../../shared/people.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Section } from '../components/Page.tsx';
import { PAGE_SIZE, Pager } from '../components/Pager.tsx';
import { useCall } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { capturedSites, nameOf } from './person.ts';
import { TYPING_PAUSE_MS } from './PersonPicker.tsx';
import { StatusBadge } from './StatusBadge.tsx';

export function PeopleSearch(): ReactNode {
  const t = useText();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const [status, setStatus] = useState<PersonStatus>();
  const [offset, setOffset] = useState(0);
  const list = useCall(
    'people.list',
    { search, status, offset, limit: PAGE_SIZE },
    { keepPrevious: true },
  );
  const filtered = search !== '' || status !== undefined;

  return (
    <Section>
      <Group gap="xs">
        <TextInput
          type="search"
          flex={1}
          aria-label={t('people.search')}
          placeholder={t('people.search')}
          leftSection={<IconSearch size={18} />}
          maxLength={LIMITS.nameLength}
          autoFocus
          value={typed}
          onChange={(event) => {
            setTyped(event.currentTarget.value);
            setOffset(0);
          }}
        />
        <NativeSelect
          aria-label={t('common.status')}
          data={[
            { value: '', label: t('people.any-status') },
            ...PERSON_STATUSES.map((value) => ({ value, label: t(`status.${value}`) })),
          ]}
          onChange={(event) => {
            setStatus(PERSON_STATUSES.find((value) => value === event.currentTarget.value));
            setOffset(0);
          }}
        />
        <Pager offset={offset} total={list.data?.total ?? 0} onChange={setOffset} />
      </Group>
      <Loaded query={list}>
        {({ people }) =>
          people.length > 0 ? (
            <PeopleTable people={people} />
          ) : (
            <EmptyState
              py={64}
              icon={<IconUsers />}
              variant="light"
              title={t(filtered ? 'people.none-found' : 'people.none')}
              description={t(filtered ? 'people.none-found-hint' : 'people.none-hint')}
            />
          )
        }
      </Loaded>
    </Section>
  );
}

function PeopleTable({ people }: { people: PersonSummary[] }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const screen = useCan()('people.page') ? 'people' : 'verify';
  return (
    <Table
      highlightOnHover
      layout="fixed"
      data={{
        head: [t('common.name'), t('common.id'), t('common.status'), t('person.sites')],
        body: people.map((person) => [
          <Anchor
            component="button"
            size="sm"
            fw={600}
            ta="start"
            onClick={() => navigate({ screen, person: person.id })}
          >
            <bdi>{nameOf(person)}</bdi>
          </Anchor>,
          <bdi>{person.id}</bdi>,
          <StatusBadge status={person.status} />,
          <Text size="sm" c="dimmed" truncate>
            {t.sites(capturedSites(person))}
          </Text>,
        ]),
      }}
    />
  );
}
