import { Group, Paper, Text } from '@mantine/core';
import {
  IconBan,
  IconCircleCheck,
  IconCircleX,
  IconHandStop,
  IconHourglass,
  IconScan,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useText } from '../hooks/text.ts';

export const LOOKS = {
  ready: ['gray', IconScan],
  match: ['green', IconCircleCheck],
  'no-match': ['red', IconCircleX],
  refused: ['red', IconBan],
  wait: ['yellow', IconHourglass],
  manual: ['blue', IconHandStop],
} as const;

/** A word, a shape and a colour, any one of which is enough. */
export function VerdictPanel({
  verdict,
  children,
}: {
  verdict: keyof typeof LOOKS;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const [colour, Icon] = LOOKS[verdict];
  return (
    <Paper
      p="xl"
      role="status"
      bg={`var(--mantine-color-${colour}-light)`}
      c={`var(--mantine-color-${colour}-light-color)`}
    >
      <Group wrap="nowrap" gap="lg">
        <Icon size={72} />
        <div>
          <Text fz={38} fw={700} lh={1.2} data-testid="verdict">
            {t(`verdict.${verdict}`)}
          </Text>
          <Text size="sm" mt={4}>
            {children}
          </Text>
        </div>
      </Group>
    </Paper>
  );
}
