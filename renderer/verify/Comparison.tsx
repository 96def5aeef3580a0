import { Group, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import classes from '../capture/capture.module.css';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { useText } from '../hooks/text.ts';

/** The capture on one side, and what came of it on the other. */
export function Comparison({
  capture,
  children,
}: {
  capture: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Group align="stretch" gap="xl" wrap="nowrap">
      {capture && <div className={classes.column}>{capture}</div>}
      <Stack flex={1} miw={0}>
        {children}
      </Stack>
    </Group>
  );
}

export function ComparedImages({ captures }: { captures: HeldCapture[] }): ReactNode {
  const t = useText();
  return (
    <SimpleGrid cols={Math.min(2, captures.length)} spacing="xs">
      {captures.map((capture) => (
        <div key={capture.id}>
          <CaptureImage inspection={capture} label={t(`site.${capture.site}`)} />
          <Text size="sm" c="dimmed" mt={4}>
            {t(`site.${capture.site}`)} · {t('capture.quality', { score: capture.quality.score })}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  );
}
