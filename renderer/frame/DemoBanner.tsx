import { IconFlask } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';
import classes from './frame.module.css';

export function DemoBanner(): ReactNode {
  const t = useText();
  return (
    <aside className={classes.demo} aria-label={t('frame.demo')}>
      <IconFlask size={16} />
      <strong>{t('frame.demo')}</strong>
      {t('frame.demo-warning')}
    </aside>
  );
}
