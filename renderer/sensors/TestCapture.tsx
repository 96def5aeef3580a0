import { Button, Group, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { ListedSensor } from '../../shared/sensors.ts';
import type { Modality, Site } from '../../shared/sites.ts';
import { CaptureImage } from '../capture/CaptureImage.tsx';
import { discard } from '../capture/held-captures.ts';
import { Dialog } from '../components/Dialog.tsx';
import { Notice } from '../components/Notice.tsx';
import { useText } from '../hooks/text.ts';
import { SensorCapture } from '../live-capture/LiveCapture.tsx';
import { SiteSelect, USUAL_SITES } from './SiteSelect.tsx';

interface Props {
  sensor: ListedSensor;
  modality: Modality;
  onClose: () => void;
}

export function TestCapture({ sensor, modality, onClose }: Props): ReactNode {
  const t = useText();
  const [site, setSite] = useState<Site>(USUAL_SITES[modality]);
  const [taken, setTaken] = useState<HeldCapture | null>(null);

  function show(capture: HeldCapture): void {
    discard([capture]);
    setTaken(capture);
  }

  return (
    <Dialog title={t('sensors.test-title', { name: sensor.name })} size={520} onClose={onClose}>
      {taken ? (
        <Stack>
          <CaptureImage inspection={taken} label={t(`site.${site}`)} />
          <Notice tone={taken.quality.retake ? 'warning' : 'done'}>
            {taken.quality.retake
              ? t(`retake.${taken.quality.retake}`)
              : t('sensors.test-good', { quality: taken.quality.score })}
          </Notice>
          <Group gap="xs">
            <Button onClick={onClose} autoFocus>
              {t('common.done')}
            </Button>
            <Button variant="default" onClick={() => setTaken(null)}>
              {t('live.retry')}
            </Button>
          </Group>
        </Stack>
      ) : (
        <Stack gap="xs">
          <SensorCapture sensor={sensor} site={site} onCapture={show} />
          <SiteSelect site={site} onChange={setSite} />
        </Stack>
      )}
    </Dialog>
  );
}
