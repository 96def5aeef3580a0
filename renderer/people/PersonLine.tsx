import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PersonSummary } from '../../shared/people.ts';
import { nameOf } from './person.ts';
import { StatusBadge } from './StatusBadge.tsx';

/** Who someone is, at a glance. */
export function PersonLine({
  person,
}: {
  person: Pick<PersonSummary, 'id' | 'name' | 'status'>;
}): ReactNode {
  return (
    <Group component="span" gap="0 var(--mantine-spacing-sm)">
      <Text span fw={600}>
        <bdi>{nameOf(person)}</bdi>
      </Text>
      <Text span size="sm" c="dimmed">
        <bdi>{person.name && person.id}</bdi>
      </Text>
      <StatusBadge status={person.status} />
    </Group>
  );
}
