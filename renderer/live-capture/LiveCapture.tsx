import { NativeSelect, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { type ComponentProps, type ReactNode } from 'react';
import type { ListedSensor } from '../../shared/sensors.ts';
import { modalityOf } from '../../shared/sites.ts';
import { Loaded } from '../components/Loaded.tsx';
import { useText } from '../hooks/text.ts';
import { LivePreview } from './LivePreview.tsx';
import { SimulatedCapture } from './SimulatedCapture.tsx';
import { useSensors } from './use-sensors.ts';

/** `onCapture` is called for each sample, for as long as this is drawn. */
type CaptureProps = Pick<
  ComponentProps<typeof LivePreview>,
  'site' | 'onCapture' | 'timeoutSeconds'
> & {
  /** The ID of the person in front of the sensor, if it is known. */
  person?: string;
};

export function SensorCapture({
  sensor,
  person,
  ...preview
}: CaptureProps & { sensor: ListedSensor }): ReactNode {
  return sensor.driver === 'simulated' ? (
    <SimulatedCapture key={person} sensor={sensor.id} person={person} {...preview} />
  ) : (
    <LivePreview key={`${sensor.id} ${preview.site}`} sensor={sensor.id} {...preview} />
  );
}

interface Props extends CaptureProps {
  /** Drawn instead when no sensor is approved for this site. */
  fallback?: ReactNode;
}

/** Captures a site with an approved sensor: the one last chosen, or else one that is attached. */
export function LiveCapture({ fallback, ...capture }: Props): ReactNode {
  const t = useText();
  const modality = modalityOf(capture.site);
  const [chosen, choose] = useLocalStorage<string | undefined>({
    key: `sensor.${modality}`,
    getInitialValueInEffect: false,
  });

  return (
    <Loaded query={useSensors()}>
      {({ sensors }) => {
        const approved = sensors.filter(({ setup }) => setup?.modality === modality);
        const sensor =
          approved.find(({ id }) => id === chosen) ??
          approved.find(({ attached }) => attached) ??
          approved.at(0);
        if (!sensor) return fallback;
        return (
          <Stack gap="xs">
            <SensorCapture sensor={sensor} {...capture} />
            {approved.length > 1 && (
              <NativeSelect
                label={t('live.sensor')}
                data={approved.map(({ id, name }) => ({ value: id, label: name }))}
                value={sensor.id}
                onChange={(event) => choose(event.currentTarget.value)}
              />
            )}
          </Stack>
        );
      }}
    </Loaded>
  );
}
