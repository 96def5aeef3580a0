import { DataList } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labelled values. A row whose value is `false` or null is left out. */
export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <DataList labelWidth={140} gap="xs">
      {rows
        .filter(([, value]) => value !== false && value !== null)
        .map(([label, value]) => (
          <DataList.Item key={label}>
            <DataList.ItemLabel>{label}</DataList.ItemLabel>
            <DataList.ItemValue>{value}</DataList.ItemValue>
          </DataList.Item>
        ))}
    </DataList>
  );
}
