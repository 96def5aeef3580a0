import { type BoxProps, Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Notice } from '../components/Notice.tsx';
import { useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { useMakeBackup } from './use-make-backup.ts';

const HOUR_MS = 3_600_000;

export function BackupReminder(box: BoxProps): ReactNode {
  const t = useText();
  const can = useCan();
  const due = useCall('backup.status', can('backup.status') ? {} : null, {
    refetchInterval: HOUR_MS,
  }).data?.due;
  const { action, start } = useMakeBackup();
  if (!due) return null;
  const button = can('backup.make') && (
    <Button size="compact-sm" variant="default" loading={action.isPending} onClick={start}>
      {t('backup.make-now')}
    </Button>
  );
  return (
    <Stack gap="xs" {...box}>
      <Notice tone="warning" role="status" actions={button}>
        {t(`backup-due.${due}`)} {!button && t('backup.ask')}
      </Notice>
      <ErrorAlert error={action.error} />
    </Stack>
  );
}
