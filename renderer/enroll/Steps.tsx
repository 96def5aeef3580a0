import { IconCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';
import classes from './steps.module.css';

const STEPS = ['who', 'consent', 'capture', 'review', 'done'] as const;

/** Only shows where the officer is, so it takes no stops in the tab order. */
export function Steps({ current }: { current: (typeof STEPS)[number] }): ReactNode {
  const t = useText();
  const reached = STEPS.indexOf(current);
  return (
    <ol className={classes.steps}>
      {STEPS.map((step, index) => (
        <li
          key={step}
          aria-current={step === current ? 'step' : undefined}
          data-passed={index < reached}
        >
          <span className={classes.mark}>
            {index < reached ? <IconCheck size={14} /> : t.number(index + 1)}
          </span>
          {t(`enroll-step.${step}`)}
        </li>
      ))}
    </ol>
  );
}
