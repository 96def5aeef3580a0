import { Alert, Button, Group, Stack } from '@mantine/core';
import { IconDatabaseExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { useMakeBackup } from './use-make-backup.ts';

const HOUR_MS = 3_600_000;

export function BackupReminder(): ReactNode {
  const t = useText();
  const can = useCan();
  const due = useCall('backup.status', can('backup.status') ? {} : null, {
    refetchInterval: HOUR_MS,
  }).data?.due;
  const { action, start } = useMakeBackup();
  if (!due) return null;
  return (
    <Stack maw={1280} mx="auto" mb="md" gap="xs">
      <Alert color="yellow" role="status" icon={<IconDatabaseExclamation />} p="xs">
        <Group justify="space-between" wrap="nowrap">
          {t(`backup-due.${due}`)} {!can('backup.make') && t('backup.ask')}
          {can('backup.make') && (
            <Button
              size="compact-sm"
              variant="default"
              flex="none"
              loading={action.isPending}
              onClick={start}
            >
              {t('backup.make-now')}
            </Button>
          )}
        </Group>
      </Alert>
      <ErrorAlert error={action.error} />
    </Stack>
  );
}
