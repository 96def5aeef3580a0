import { NativeSelect, SimpleGrid, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import { DATE_ORDERS, type RosterPreview } from '../../shared/contract/people.ts';
import { FormDialog } from '../components/Form.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { notifyDone } from '../components/notify.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

/** What Excel's plain "CSV" is saved in, by the language of the computer. */
const ENCODINGS = [
  'windows-1252',
  'windows-1256',
  'windows-1250',
  'windows-1251',
  'windows-1254',
  'macintosh',
] as const;

export function RosterImport({ file, onClose }: { file: string; onClose: () => void }): ReactNode {
  const t = useText();
  const [roster, setRoster] = useState<InputOf<'people.import'>>({ file });
  const preview = useCall('people.previewImport', roster);
  const importRoster = useAction('people.import', {
    onSuccess({ added, updated, problemCount }) {
      // The file changed after its preview, which now shows the problems.
      if (problemCount > 0) return;
      notifyDone(t('roster.imported', { added, updated }));
      onClose();
    },
  });
  const detect = { value: '', label: t('roster.detect') };

  return (
    <FormDialog
      title={t('roster.title')}
      size="xl"
      submit={t('roster.submit')}
      action={importRoster}
      disabled={!preview.isSuccess || preview.data.problemCount > 0}
      onSubmit={() => importRoster.mutate(roster)}
      onClose={onClose}
    >
      <Loaded query={preview}>{(data) => <Preview {...data} />}</Loaded>
      <SimpleGrid cols={2}>
        <NativeSelect
          label={t('roster.encoding')}
          data={[detect, ...ENCODINGS.map((value) => ({ value, label: t(`encoding.${value}`) }))]}
          onChange={({ currentTarget: { value } }) =>
            setRoster({ ...roster, encoding: value || undefined })
          }
        />
        <NativeSelect
          label={t('roster.date-order')}
          data={[
            detect,
            ...DATE_ORDERS.map((value) => ({ value, label: t(`date-order.${value}`) })),
          ]}
          onChange={({ currentTarget: { value } }) =>
            setRoster({ ...roster, dateOrder: DATE_ORDERS.find((order) => order === value) })
          }
        />
      </SimpleGrid>
    </FormDialog>
  );
}

function Preview({
  added,
  updated,
  unchanged,
  rows,
  problems,
  problemCount,
  ignoredColumns,
}: RosterPreview): ReactNode {
  const t = useText();
  const problemTable = {
    head: [t('roster.line'), t('roster.problem')],
    body: problems.map((problem) => [t.number(problem.line), t.fault(problem)]),
  };
  const rowTable = {
    head: [t('roster.line'), t('common.id'), t('common.name'), t('person.groups')],
    body: rows.map(({ line, id, name, groups }) => [
      t.number(line),
      <bdi>{id}</bdi>,
      <bdi>{name}</bdi>,
      groups ? t.list(groups) : t('person.all-groups'),
    ]),
  };
  return (
    <>
      {problemCount > 0 ? (
        <Notice tone="danger">{t('roster.problems', { count: problemCount })}</Notice>
      ) : (
        <Text fw={600}>{t('roster.summary', { added, updated, unchanged })}</Text>
      )}
      {ignoredColumns.length > 0 && (
        <Text size="sm" c="dimmed">
          {t('roster.ignored-columns', { columns: t.list(ignoredColumns) })}
        </Text>
      )}
      <Table.ScrollContainer type="native" minWidth={0} maxHeight={280} tabIndex={0}>
        <Table stickyHeader verticalSpacing={6} data={problemCount > 0 ? problemTable : rowTable} />
      </Table.ScrollContainer>
    </>
  );
}
