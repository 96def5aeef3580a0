import { Badge, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Pending } from '../../shared/contract/stations.ts';
import { Section } from '../components/Page.tsx';
import { PAGE_SIZE, Pager } from '../components/Pager.tsx';
import { useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';

/** What was withdrawn here and may still work at a station: of one person, or at one station. */
export function PendingAtStations(about: { person: string } | { station: string }): ReactNode {
  const t = useText();
  const [offset, setOffset] = useState(0);
  const query = useCall('stations.pending', useCan()('stations.pending') ? about : null);
  const pending = query.data?.pending ?? [];
  if (pending.length === 0) return null;

  const ofPerson = 'person' in about;
  function subject({ station, person, action }: Pending): ReactNode {
    if (ofPerson) return <bdi>{station}</bdi>;
    if (person !== null) return <bdi>{person}</bdi>;
    return (
      <Text span inherit c="dimmed">
        {t(action.includes('key') ? 'peer.everyone' : 'peer.erased-person')}
      </Text>
    );
  }
  const body = pending
    .slice(offset, offset + PAGE_SIZE)
    .map((item) => [
      subject(item),
      t(`action.${item.action}`),
      t.dateTime(item.at),
      <Badge color={item.exported ? 'blue' : 'yellow'}>
        {t(item.exported ? 'peer.in-bundle' : 'peer.in-no-bundle')}
      </Badge>,
    ]);
  const head = [
    t(ofPerson ? 'peer.station' : 'common.id'),
    t('history.what'),
    t('history.when'),
    t('common.status'),
  ];
  return (
    <Section
      title={t('peer.pending')}
      description={t('peer.pending-hint')}
      actions={<Pager offset={offset} total={pending.length} onChange={setOffset} />}
    >
      <Table data={{ head, body }} />
    </Section>
  );
}
