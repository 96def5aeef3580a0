import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { IconCamera, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { ADVICE_MS, adviceOn } from '../../shared/sensors.ts';
import { modalityOf } from '../../shared/sites.ts';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useText } from '../hooks/text.ts';
import classes from './live-capture.module.css';
import { useLiveCapture } from './use-live-capture.ts';

interface Props extends InputOf<'live.start'> {
  onCapture: (capture: HeldCapture) => void;
  /** Said in place of the advice. */
  idle?: string;
}

/** One sensor's live picture with its boundaries, advice, quality meter and manual button. */
export function LivePreview({ onCapture, idle, ...presentation }: Props): ReactNode {
  const t = useText();
  const { site } = presentation;
  const { view, error, take, retry } = useLiveCapture(presentation, onCapture);
  const advice = useThrottledValue(view ? adviceOn(view) : 'live.starting', ADVICE_MS);
  const inspection = view?.inspection;

  if (error) {
    return (
      <Stack className={classes.fault} align="center" justify="center">
        <ErrorAlert error={error} />
        <Button variant="default" leftSection={<IconRefresh size={18} />} onClick={retry}>
          {t('live.retry')}
        </Button>
      </Stack>
    );
  }
  return (
    <Stack gap="xs">
      <div className={classes.stage}>
        {inspection && (
          <CaptureImage
            inspection={inspection}
            label={t('live.preview', { site: t(`site.${site}`) })}
          />
        )}
        <p className={classes.advice} role="status">
          {idle ?? t(advice, { modality: modalityOf(site) })}
        </p>
      </div>
      <Group gap="sm" wrap="nowrap">
        <Text size="sm" aria-hidden>
          {t('live.quality')}
        </Text>
        <Progress
          flex={1}
          size="lg"
          aria-label={t('live.quality')}
          value={Math.round(100 * (inspection?.quality.score ?? 0))}
          color={inspection?.quality.retake ? 'yellow' : 'green'}
          transitionDuration={0}
        />
        <Button
          variant="default"
          leftSection={<IconCamera size={18} />}
          disabled={!view}
          onClick={take}
        >
          {t('live.take')}
        </Button>
      </Group>
    </Stack>
  );
}
