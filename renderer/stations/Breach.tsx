import { Button, Table, Text } from '@mantine/core';
import { IconFileExport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { BreachReport } from '../../shared/contract/stations.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Notice } from '../components/Notice.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Section } from '../components/Page.tsx';
import { PAGE_SIZE, Pager } from '../components/Pager.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

/** Who was on a stolen station or branch desk. */
export function Breach({ report }: { report: BreachReport }): ReactNode {
  const t = useText();
  const { station, people, withCard, accounts } = report;
  const [offset, setOffset] = useState(0);
  const save = useAction('stations.breachReport', {
    onSuccess: () => notifyDone(t('theft.report-saved')),
  });
  const body = people.slice(offset, offset + PAGE_SIZE).map(({ id, name, card }) => [
    id === null ? (
      <Text span inherit c="dimmed">
        {t('peer.erased-person')}
      </Text>
    ) : (
      <bdi>{name}</bdi>
    ),
    <bdi>{id}</bdi>,
    t(card ? 'card-state.issued' : 'card-state.none'),
  ]);
  return (
    <Section
      title={t('theft.report')}
      description={t('theft.summary', { station, count: people.length, withCard })}
      actions={
        <>
          <Pager offset={offset} total={people.length} onChange={setOffset} />
          <Button
            variant="default"
            leftSection={<IconFileExport size={18} />}
            onClick={() =>
              chooseSaveFile(`${station}-breach.csv`, (file) => save.mutate({ station, file }))
            }
          >
            {t('theft.save-report')}
          </Button>
        </>
      }
    >
      <ErrorAlert error={save.error} />
      {accounts.length > 0 && (
        <Notice tone="warning">{t('theft.accounts', { names: t.list(accounts) })}</Notice>
      )}
      {people.length > 0 && (
        <Table data={{ head: [t('common.name'), t('common.id'), t('card.label')], body }} />
      )}
    </Section>
  );
}
