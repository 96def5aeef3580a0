import { Anchor, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCell, type Table as Figures } from '../../shared/lab/report.ts';
import { useText } from '../hooks/text.ts';

export type OpenTemplate = (slot: number) => void;

interface Props {
  table: Figures;
  /** The column that holds templates' numbers, which open their records. */
  slots?: { column: number; onOpen: OpenTemplate };
}

export function Rows({ table: { caption, columns, rows }, slots }: Props): ReactNode {
  const { language } = useText();
  const body = rows.map((row) =>
    row.map((cell, at) =>
      at === slots?.column && cell ? (
        <Anchor component="button" size="sm" onClick={() => slots.onOpen(Number(cell))}>
          {cell}
        </Anchor>
      ) : (
        // Only long text may break anywhere, or the short columns would be squeezed first.
        <bdi
          style={String(cell).length > 30 ? { overflowWrap: 'anywhere' } : { whiteSpace: 'nowrap' }}
        >
          {formatCell(cell, undefined, language)}
        </bdi>
      ),
    ),
  );
  return (
    <Table
      captionSide="top"
      tabularNums
      verticalSpacing={6}
      styles={{ caption: { textAlign: 'start' }, td: { verticalAlign: 'top' } }}
      data={{ caption, head: columns.map(({ heading }) => heading), body }}
    />
  );
}
