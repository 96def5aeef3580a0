import { Alert, Group } from '@mantine/core';
import {
  IconAlertOctagon,
  IconAlertTriangle,
  IconCircleCheck,
  IconInfoCircle,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';

const TONES = {
  done: ['green', IconCircleCheck],
  info: ['blue', IconInfoCircle],
  warning: ['yellow', IconAlertTriangle],
  danger: ['red', IconAlertOctagon],
} as const;

interface Props {
  tone: keyof typeof TONES;
  /** For a notice that is not news, and should not interrupt a screen reader. */
  role?: 'status' | 'note';
  /** Buttons that deal with it. */
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, role, actions, children }: Props): ReactNode {
  const [color, Icon] = TONES[tone];
  return (
    <Alert color={color} icon={<Icon />} p="sm" role={role}>
      {actions ? (
        <Group justify="space-between" wrap="nowrap" my={-3}>
          <div>{children}</div>
          <Group gap="xs" flex="none">
            {actions}
          </Group>
        </Group>
      ) : (
        children
      )}
    </Alert>
  );
}
