import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PersonStatus } from '../../shared/people.ts';
import { useText } from '../hooks/text.ts';

const COLOURS: Record<PersonStatus, string> = {
  registered: 'gray',
  enrolled: 'green',
  suspended: 'yellow',
  revoked: 'red',
};

export function StatusBadge({ status }: { status: PersonStatus }): ReactNode {
  const t = useText();
  return (
    <Badge color={COLOURS[status]} flex="none">
      {t(`status.${status}`)}
    </Badge>
  );
}
