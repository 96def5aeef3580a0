import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';
import classes from './score-bar.module.css';

interface Props {
  score: number;
  threshold: number;
}

export function ScoreBar({ score, threshold }: Props): ReactNode {
  const t = useText();
  const along = (value: number): string =>
    `${(100 * Math.max(0, value)) / Math.max(1, score, threshold)}%`;
  return (
    <div>
      <Text size="sm" fw={600}>
        {t('score.value', { score: t.score(score) })}
      </Text>
      <div className={classes.track} aria-hidden>
        <div
          className={classes.score}
          data-passes={score >= threshold}
          style={{ width: along(score) }}
        />
        <div className={classes.threshold} style={{ insetInlineStart: along(threshold) }} />
      </div>
      <div className={classes.caption} style={{ insetInlineStart: along(threshold) }}>
        {t('score.threshold', { threshold: t.score(threshold) })}
      </div>
    </div>
  );
}
