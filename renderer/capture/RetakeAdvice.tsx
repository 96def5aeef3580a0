import { Alert, Box, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { RetakeReason } from '../../shared/capture.ts';
import type { HeldCapture, Retake } from '../../shared/contract/recognition.ts';
import { useText } from '../hooks/text.ts';
import { CaptureImage } from './CaptureImage.tsx';

/** A capture that was turned away, kept only to be shown. */
export interface Rejection {
  capture: HeldCapture;
  reason: RetakeReason;
}

export function rejectionOf({ capture, reason }: Retake, captures: HeldCapture[]): Rejection {
  return { capture: captures.find(({ id }) => id === capture)!, reason };
}

export function RetakeAdvice({ capture, reason }: Rejection): ReactNode {
  const t = useText();
  const site = t(`site.${capture.site}`);
  return (
    <Alert color="yellow" p="sm">
      <Group wrap="nowrap">
        <Box w={120} flex="none">
          <CaptureImage inspection={capture} label={site} />
        </Box>
        <div>
          <Text fw={650}>{t('capture.retake', { site })}</Text>
          <Text size="sm">{t(`retake.${reason}`)}</Text>
        </div>
      </Group>
    </Alert>
  );
}
