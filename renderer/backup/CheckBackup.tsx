import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FormDialog } from '../components/Form.tsx';
import { Notice } from '../components/Notice.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { BackupSource } from './BackupSource.tsx';

export function CheckBackup({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const [file, setFile] = useState<string | null>(null);
  const check = useAction('backup.check');
  return (
    <FormDialog
      title={t('backup.check')}
      size="lg"
      submit={t('backup.check-submit')}
      cancel={t('common.close')}
      action={check}
      disabled={!file}
      onClose={onClose}
      onSubmit={({ recoveryKey }) => check.mutate({ file: file!, recoveryKey })}
    >
      <Text size="sm">{t('backup.check-hint')}</Text>
      <BackupSource
        file={file}
        onChoose={(chosen) => {
          setFile(chosen);
          check.reset();
        }}
      />
      {check.data && (
        <Notice tone="done">
          {t('backup.sound')} {t('backup.summary', { ...check.data })}
        </Notice>
      )}
    </FormDialog>
  );
}
