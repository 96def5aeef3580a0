import { Alert } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { toFault } from '../../shared/errors.ts';
import { useText } from '../hooks/text.ts';

/** Shows nothing while there is no error. */
export function ErrorAlert({ error }: { error: unknown }): ReactNode {
  const t = useText();
  if (!error) return null;
  const fault = toFault(error);
  return (
    <Alert color={fault.code === 'cancelled' ? 'gray' : 'red'} icon={<IconAlertCircle />} p="sm">
      {t.fault(fault)}
    </Alert>
  );
}
