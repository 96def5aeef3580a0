import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import { useThrottledValue } from '@mantine/hooks';
import { IconCamera, IconRefresh } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { LiveView } from '../../shared/sensors.ts';
import { modalityOf, type Site } from '../../shared/sites.ts';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { type Translator, useText } from '../hooks/text.ts';
import classes from './live-capture.module.css';
import { useLiveCapture } from './use-live-capture.ts';

/** Advice that changed with every frame could be neither read nor said. */
const ADVICE_MS = 600;

function adviceOn(view: LiveView | null, site: Site, t: Translator): string {
  if (!view) return t('live.starting');
  const retake = view.inspection?.quality.retake;
  if (view.prompt === 'frozen') return t('error.sensor-frozen');
  if (view.prompt !== 'adjust') return t(`live.${view.prompt}`, { modality: modalityOf(site) });
  return t(`retake.${retake!}`);
}

interface Props extends InputOf<'live.start'> {
  onCapture: (capture: HeldCapture) => void;
}

/** One sensor's live picture with its boundaries, advice, quality meter and manual button. */
export function LivePreview({ onCapture, ...presentation }: Props): ReactNode {
  const t = useText();
  const { site } = presentation;
  const { view, error, take, retry } = useLiveCapture(presentation, onCapture);
  const advice = useThrottledValue(adviceOn(view, site, t), ADVICE_MS);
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
          {advice}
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
