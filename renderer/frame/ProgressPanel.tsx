import { Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { useMutationState } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { CallName } from '../../shared/contract/index.ts';
import type { Progress as TaskProgress } from '../../shared/progress.ts';
import { useAction, useAppEvent } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import classes from './frame.module.css';

const SHOW_AFTER_MS = 1000;

/** Every action that has run for a second, with its progress and a way to stop it. */
export function ProgressPanel(): ReactNode {
  const running = useMutationState({
    filters: { mutationKey: ['watched'], status: 'pending' },
    select: ({ mutationId, options }) => ({
      mutationId,
      name: options.mutationKey![1] as CallName,
    }),
  });
  return (
    <Stack className={classes.progress} gap="xs" role="status">
      {running.map(({ mutationId, name }) => (
        <RunningAction key={mutationId} name={name} />
      ))}
    </Stack>
  );
}

function RunningAction({ name }: { name: CallName }): ReactNode {
  const t = useText();
  const [slow, setSlow] = useState(false);
  const [progress, setProgress] = useState<TaskProgress>();
  const cancel = useAction('session.cancel', { quiet: true });
  useTimeout(() => setSlow(true), SHOW_AFTER_MS, { autoInvoke: true });
  useAppEvent('progress', (event) => event.call === name && setProgress(event.progress));
  if (!slow) return null;

  const label = t(progress ? `progress.${progress.stage}` : 'frame.working');
  const share = progress?.total ? progress.done / progress.total : null;
  return (
    <Paper withBorder shadow="md" p="sm">
      <Group justify="space-between" wrap="nowrap" mb={8}>
        <Text size="sm" fw={500}>
          {label} {share !== null && t.number(share, { style: 'percent' })}
        </Text>
        {progress && (
          <Button
            size="compact-xs"
            variant="default"
            flex="none"
            disabled={cancel.isSuccess}
            onClick={() => cancel.mutate({ call: name })}
          >
            {t('common.cancel')}
          </Button>
        )}
      </Group>
      <Progress aria-label={label} value={100 * (share ?? 1)} animated={share === null} />
    </Paper>
  );
}
