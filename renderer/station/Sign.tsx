import type { ReactNode } from 'react';
import { LOOKS } from '../verify/VerdictPanel.tsx';
import classes from './gate.module.css';

interface Props {
  look: keyof typeof LOOKS;
  word: string;
  children?: ReactNode;
}

/** A word, a shape and a colour, large enough to read from two metres. */
export function Sign({ look, word, children }: Props): ReactNode {
  const [colour, Icon] = LOOKS[look];
  const background = look === 'ready' ? undefined : `var(--mantine-color-${colour}-7)`;
  return (
    <div className={classes.sign} data-look={look} style={{ background }} role="status">
      <Icon />
      <p className={classes.word} data-testid="verdict">
        {word}
      </p>
      <div className={classes.detail}>{children}</div>
    </div>
  );
}
