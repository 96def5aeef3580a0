import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';

export const PAGE_SIZE = 50;

interface Props {
  offset: number;
  total: number;
  onChange: (offset: number) => void;
}

/** Shows nothing while everything fits on one page. */
export function Pager({ offset, total, onChange }: Props): ReactNode {
  const t = useText();
  const last = Math.min(offset + PAGE_SIZE, total);
  if (offset === 0 && last === total) return null;
  return (
    <Group gap="sm" wrap="nowrap">
      <Text size="sm" c="dimmed" ps="xs" role="status">
        {t('people.range', { first: offset + 1, last, total })}
      </Text>
      <Button.Group>
        <Button
          variant="default"
          disabled={offset === 0}
          onClick={() => onChange(offset - PAGE_SIZE)}
        >
          {t('people.previous')}
        </Button>
        <Button variant="default" disabled={last === total} onClick={() => onChange(last)}>
          {t('people.next')}
        </Button>
      </Button.Group>
    </Group>
  );
}
