import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../components/Notice.tsx';
import { useText } from '../hooks/text.ts';

interface Props {
  count: number;
  pool?: 'desk' | 'stations';
}

/** The form's `confirm` field, asked for only when someone would be locked out. */
export function LockOutWarning({ count, pool = 'stations' }: Props): ReactNode {
  const t = useText();
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      {t('keys.locks-out', { count, pool })}
      <Checkbox name="confirm" label={t('keys.go-ahead')} mt="xs" required />
    </Notice>
  );
}
