import { Alert } from '@mantine/core';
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
  children: ReactNode;
}

export function Notice({ tone, children }: Props): ReactNode {
  const [color, Icon] = TONES[tone];
  return (
    <Alert color={color} icon={<Icon />} p="sm">
      {children}
    </Alert>
  );
}
