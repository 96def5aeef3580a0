import { Button, Table, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconDatabaseExport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { BackupRecord } from '../../shared/contract/backup.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { BackupReminder } from './BackupReminder.tsx';
import { CheckBackup } from './CheckBackup.tsx';
import { useMakeBackup } from './use-make-backup.ts';

export function BackupScreen(): ReactNode {
  const t = useText();
  const status = useCall('backup.status', {});
  const lock = useAction('session.lock', { quiet: true });
  const { action, start } = useMakeBackup();
  const [checking, check] = useDisclosure();
  return (
    <Page
      title={t('nav.backup')}
      description={t('backup.description')}
      actions={
        <>
          <Button variant="default" onClick={check.open}>
            {t('backup.check')}
          </Button>
          <Button
            leftSection={<IconDatabaseExport size={18} />}
            loading={action.isPending}
            onClick={start}
          >
            {t('backup.make')}
          </Button>
        </>
      }
    >
      <BackupReminder />
      <ErrorAlert error={action.error} />
      <Section title={t('backup.copies')} description={t('backup.copies-hint')}>
        <Loaded query={status}>{({ backups }) => <Copies backups={backups} />}</Loaded>
      </Section>
      <Section
        title={t('welcome.restore')}
        description={t('backup.restore-hint')}
        actions={
          <Button variant="default" onClick={() => lock.mutate({})}>
            {t('backup.lock')}
          </Button>
        }
      />
      {checking && <CheckBackup onClose={check.close} />}
    </Page>
  );
}

function Copies({ backups }: { backups: BackupRecord[] }): ReactNode {
  const t = useText();
  if (backups.length === 0) return <Text size="sm">{t('backup.none')}</Text>;
  const body = backups.map(({ at, file }) => [t.dateTime(at), <bdi>{file}</bdi>]);
  return (
    <Table verticalSpacing={6} data={{ head: [t('backup.date'), t('backup.saved-as')], body }} />
  );
}
