import { Button, Group, Text, TextInput } from '@mantine/core';
import { IconFolderOpen } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { BACKUP_EXTENSION } from '../../shared/contract/backup.ts';
import { LIMITS } from '../../shared/limits.ts';
import { chooseFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';

interface Props {
  file: string | null;
  onChoose: (file: string) => void;
}

/** A backup's file, and the form's `recoveryKey` field. */
export function BackupSource({ file, onChoose }: Props): ReactNode {
  const t = useText();
  return (
    <>
      <Group wrap="nowrap">
        <Button
          variant="default"
          flex="none"
          leftSection={<IconFolderOpen size={18} />}
          autoFocus
          data-autofocus
          onClick={() => chooseFile([BACKUP_EXTENSION], onChoose)}
        >
          {t('backup.choose')}
        </Button>
        <Text size="sm">
          <bdi>{file}</bdi>
        </Text>
      </Group>
      <TextInput
        name="recoveryKey"
        label={t('recovery-key.label')}
        maxLength={LIMITS.nameLength}
        dir="ltr"
        required
      />
    </>
  );
}
