import { Button, Group, NativeSelect, Text, TextInput } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { LOG_ACTIONS, logTable, templatesTable } from '../../shared/audit-report.ts';
import type { Table } from '../../shared/lab/report.ts';
import { LIMITS } from '../../shared/limits.ts';
import { MODALITIES } from '../../shared/sites.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Section } from '../components/Page.tsx';
import { PageButtons } from '../components/Pager.tsx';
import { useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { type OpenTemplate, Rows } from './Rows.tsx';

/** The fields that were filled in, and where each page turned so far ended. */
interface Position {
  filter: Record<string, string>;
  ends: number[];
}

const START: Position = { filter: {}, ends: [] };
const inputAt = ({ filter, ends }: Position): object => ({ ...filter, after: ends.at(-1) });

interface ListProps<Listed> {
  position: Position;
  onMove: (position: Position) => void;
  query: UseQueryResult<Listed>;
  tableOf: (listed: Listed) => Table;
  onOpen?: OpenTemplate;
  /** The filter's fields, after the person's. */
  children: ReactNode;
}

function List<Listed extends { next: number | null }>(props: ListProps<Listed>): ReactNode {
  const { position, onMove, query, tableOf, onOpen, children } = props;
  const t = useText();
  const { filter, ends } = position;
  const next = query.data?.next ?? null;
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)] as [string, string][];
    onMove({ filter: Object.fromEntries(fields.filter(([, value]) => value.trim())), ends: [] });
  };
  return (
    <Section>
      <form autoComplete="off" onSubmit={submit}>
        <Group align="flex-end" gap="xs" wrap="nowrap" grow preventGrowOverflow={false}>
          <TextInput name="person" label={t('common.id')} maxLength={LIMITS.idLength} />
          {children}
          <Button type="submit" variant="default" flex="none">
            {t('audit.filter')}
          </Button>
        </Group>
      </form>
      <Loaded query={query}>
        {(listed) => {
          const table = tableOf(listed);
          if (table.rows.length === 0) return <Text c="dimmed">{t('audit.nothing')}</Text>;
          return <Rows table={table} slots={onOpen && { column: 0, onOpen }} />;
        }}
      </Loaded>
      {(next !== null || ends.length > 0) && (
        <PageButtons
          onPrevious={ends.length > 0 && (() => onMove({ filter, ends: ends.slice(0, -1) }))}
          onNext={
            next !== null &&
            !query.isPlaceholderData &&
            (() => onMove({ filter, ends: [...ends, next] }))
          }
        />
      )}
    </Section>
  );
}

function Pick({
  name,
  options,
}: {
  name: 'modality' | 'operator' | 'action';
  options: [value: string, label: string][];
}): ReactNode {
  const t = useText();
  const data = [['', t('audit.any')], ...options].map(([value, label]) => ({ value, label }));
  return <NativeSelect name={name} label={t(`audit-column.${name}`)} data={data} />;
}

export function Templates({ onOpen }: { onOpen: OpenTemplate }): ReactNode {
  const t = useText();
  const [position, onMove] = useState(START);
  const query = useCall('audit.templates', inputAt(position), { keepPrevious: true });
  return (
    <List
      {...{ position, onMove, query, onOpen }}
      tableOf={({ templates }) => templatesTable(templates, t.language)}
    >
      <Pick name="modality" options={MODALITIES.map((value) => [value, t(`modality.${value}`)])} />
      <TextInput
        name="key"
        label={t('audit-column.key')}
        placeholder={t('option.audit-key')}
        maxLength={LIMITS.idLength}
      />
    </List>
  );
}

export function Log(): ReactNode {
  const t = useText();
  const [position, onMove] = useState(START);
  const query = useCall('audit.log', inputAt(position), { keepPrevious: true });
  const operators = useCall('operators.list', {}).data?.operators ?? [];
  const actions = LOG_ACTIONS.map((action): [string, string] => [action, t(`action.${action}`)]);
  return (
    <List {...{ position, onMove, query }} tableOf={({ entries }) => logTable(entries, t.language)}>
      <Pick name="operator" options={operators.map(({ name }) => [name, name])} />
      <Pick
        name="action"
        options={actions.sort(([, a], [, b]) => a.localeCompare(b, t.language))}
      />
      <TextInput name="from" type="date" label={t('audit.from')} />
      <TextInput name="until" type="date" label={t('audit.until')} />
    </List>
  );
}
