import { Button, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { QueuedEnrollment } from '../../shared/contract/stations.ts';
import { Section } from '../components/Page.tsx';
import { useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from '../people/person.ts';
import { QueueDecision } from './QueueDecision.tsx';

/** The branches' enrollments that wait for an administrator. Shows nothing while there are none. */
export function Queue(): ReactNode {
  const t = useText();
  const can = useCan();
  const queue = useCall('queue.list', {}).data?.queue ?? [];
  const [deciding, setDeciding] = useState<QueuedEnrollment>();
  if (queue.length === 0) return null;

  const body = queue.map((item) => [
    <>
      <Text size="sm" fw={600}>
        <bdi>{nameOf(item)}</bdi>
      </Text>
      <Text size="xs" c="dimmed">
        <bdi>{item.name && item.id}</bdi>
      </Text>
    </>,
    <bdi>{item.branch}</bdi>,
    t.dateTime(item.at),
    item.causes.map((cause) => t(`queue-cause.${cause}`)).join(' '),
    can('queue.decide') && (
      <Group justify="flex-end">
        <Button size="compact-sm" variant="default" onClick={() => setDeciding(item)}>
          {t('queue.review')}
        </Button>
      </Group>
    ),
  ]);
  const head = [
    t('common.name'),
    t('queue.branch'),
    t('history.when'),
    t('queue.cause'),
    <VisuallyHidden>{t('common.actions')}</VisuallyHidden>,
  ];
  return (
    <Section title={t('queue.title')} description={t('queue.description')}>
      <Table data={{ head, body }} />
      {deciding && <QueueDecision item={deciding} onClose={() => setDeciding(undefined)} />}
    </Section>
  );
}
