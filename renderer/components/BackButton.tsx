import { Button } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';

export function BackButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useText();
  return (
    <Button variant="default" leftSection={<IconArrowLeft size={18} />} onClick={onClick}>
      {t('common.back')}
    </Button>
  );
}
