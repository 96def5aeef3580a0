import { Group, Text } from '@mantine/core';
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
      <div className={classes.track} aria-hidden>
        <div
          className={classes.score}
          data-passes={score >= threshold}
          style={{ width: along(score) }}
        />
        <div className={classes.threshold} style={{ insetInlineStart: along(threshold) }} />
      </div>
      <Group justify="space-between" gap="xs">
        <Text size="sm" fw={600}>
          {t('score.value', { score: t.score(score) })}
        </Text>
        <Text size="sm" c="dimmed">
          {t('score.threshold', { threshold: t.score(threshold) })}
        </Text>
      </Group>
    </div>
  );
}
