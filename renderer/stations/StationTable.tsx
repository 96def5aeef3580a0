import { Anchor, Badge, Button, Group, Table, Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PeerState, StationSummary } from '../../shared/contract/stations.ts';
import { useText } from '../hooks/text.ts';

const COLOURS: Record<PeerState, string> = {
  active: 'green',
  retiring: 'yellow',
  retired: 'gray',
  stolen: 'red',
};

export const takesBundles = ({ state }: StationSummary): boolean =>
  state === 'active' || state === 'retiring';

export function StateBadge({ state }: { state: PeerState }): ReactNode {
  const t = useText();
  return <Badge color={COLOURS[state]}>{t(`station-state.${state}`)}</Badge>;
}

interface Props {
  stations: StationSummary[];
  onOpen: (name: string) => void;
  onExport: (station: StationSummary) => void;
}

export function StationTable({ stations, onOpen, onExport }: Props): ReactNode {
  const t = useText();
  const mark = (bundle: StationSummary['exported']): string =>
    bundle ? t('peer.bundle', bundle) : t('peer.no-bundle');

  const body = stations.map((station) => [
    <>
      <Anchor component="button" size="sm" fw={600} ta="start" onClick={() => onOpen(station.name)}>
        <bdi>{station.name}</bdi>
      </Anchor>
      <Text size="xs" c="dimmed">
        <bdi>{station.group}</bdi>
      </Text>
    </>,
    <Group gap={4}>
      <StateBadge state={station.state} />
      {station.problems.length > 0 && <Badge color="yellow">{t('peer.attention')}</Badge>}
    </Group>,
    mark(station.exported),
    mark(station.received),
    station.lastContact === null ? t('peer.never') : t.date(station.lastContact),
    takesBundles(station) &&
      (station.pending > 0 ? (
        <Badge color="yellow">{t('peer.pending-count', { count: station.pending })}</Badge>
      ) : (
        t('peer.nothing-pending')
      )),
    takesBundles(station) && (
      <Group justify="flex-end">
        <Button size="compact-sm" variant="default" onClick={() => onExport(station)}>
          {t('peer.export')}
        </Button>
      </Group>
    ),
  ]);
  const head = [
    t('common.name'),
    t('common.status'),
    t('peer.last-exported'),
    t('peer.last-received'),
    t('peer.last-contact'),
    t('peer.pending'),
    <VisuallyHidden>{t('common.actions')}</VisuallyHidden>,
  ];
  return <Table data={{ head, body }} />;
}
