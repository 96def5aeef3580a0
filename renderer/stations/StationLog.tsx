import { Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../components/Loaded.tsx';
import { Section } from '../components/Page.tsx';
import { PAGE_SIZE, Pager } from '../components/Pager.tsx';
import { useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

export function StationLog({ station }: { station: string }): ReactNode {
  const t = useText();
  const [offset, setOffset] = useState(0);
  const log = useCall(
    'stations.log',
    { station, offset, limit: PAGE_SIZE },
    { keepPrevious: true },
  );
  const head = (
    ['history.when', 'history.what', 'common.id', 'common.operator', 'common.reason'] as const
  ).map((key) => t(key));
  return (
    <Section
      title={t('peer.log')}
      actions={<Pager offset={offset} total={log.data?.total ?? 0} onChange={setOffset} />}
    >
      <Loaded query={log}>
        {({ entries }) =>
          entries.length === 0 ? (
            <Text size="sm" c="dimmed">
              {t('peer.no-log')}
            </Text>
          ) : (
            <Table
              data={{
                head,
                body: entries.map(({ at, action, person, operator, reason }) => [
                  t.dateTime(at),
                  t(`action.${action}`),
                  <bdi>{person}</bdi>,
                  <bdi>{operator}</bdi>,
                  <bdi>{reason}</bdi>,
                ]),
              }}
            />
          )
        }
      </Loaded>
    </Section>
  );
}
