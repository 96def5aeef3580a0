import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type ListedSensor, stateOf } from '../../shared/sensors.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { useSensors } from '../live-capture/use-sensors.ts';
import { PilotCheck } from './PilotCheck.tsx';
import { SbiDiscovery } from './SbiDiscovery.tsx';
import { SensorRow } from './SensorRow.tsx';

const isReady = (sensor: ListedSensor): boolean => stateOf(sensor) === 'ready';

export function SensorsScreen(): ReactNode {
  const t = useText();
  const can = useCan();
  const [piloting, setPiloting] = useState<ListedSensor[] | null>(null);

  return (
    <Page title={t('nav.sensors')} description={t('sensors.description')}>
      <Loaded query={useSensors()}>
        {({ sensors, notices, sbiPorts }) => (
          <>
            {notices.map(({ code, values }) => (
              <Notice key={code} tone="info" role="note">
                {t.fault({ code, values })}
              </Notice>
            ))}
            <Section>
              {sensors.length === 0 && <Text c="dimmed">{t('sensors.none')}</Text>}
              {sensors.map((sensor) => (
                <SensorRow key={sensor.id} sensor={sensor} />
              ))}
            </Section>
            {can('sensors.pilot') && (
              <Section
                title={t('pilot.title')}
                description={t('pilot.description')}
                actions={
                  <Button
                    variant="default"
                    disabled={!sensors.some(isReady)}
                    onClick={() => setPiloting(sensors.filter(isReady))}
                  >
                    {t('pilot.open')}
                  </Button>
                }
              />
            )}
            <SbiDiscovery ports={sbiPorts} />
            {piloting && <PilotCheck sensors={piloting} onClose={() => setPiloting(null)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
