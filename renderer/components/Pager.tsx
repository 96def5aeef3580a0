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
      <PageButtons
        onPrevious={offset > 0 && (() => onChange(offset - PAGE_SIZE))}
        onNext={last < total && (() => onChange(last))}
      />
    </Group>
  );
}

/** Each is `false` where there is no page to turn to. */
type Turns = Record<'onPrevious' | 'onNext', (() => void) | false>;

export function PageButtons({ onPrevious, onNext }: Turns): ReactNode {
  const t = useText();
  return (
    <Button.Group>
      <Button variant="default" disabled={!onPrevious} onClick={onPrevious || undefined}>
        {t('people.previous')}
      </Button>
      <Button variant="default" disabled={!onNext} onClick={onNext || undefined}>
        {t('people.next')}
      </Button>
    </Button.Group>
  );
}
