import { Alert, Button, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { stateOf } from '../../shared/sensors.ts';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { useSensors } from '../live-capture/use-sensors.ts';
import { PilotCheck } from './PilotCheck.tsx';
import { SbiDiscovery } from './SbiDiscovery.tsx';
import { SensorRow } from './SensorRow.tsx';

export function SensorsScreen(): ReactNode {
  const t = useText();
  const can = useCan();
  const [piloting, setPiloting] = useState(false);

  return (
    <Page title={t('sensors.title')} description={t('sensors.description')}>
      <Loaded query={useSensors()}>
        {({ sensors, notices, sbiPorts }) => (
          <>
            {notices.map(({ code, values }) => (
              <Alert key={code} role="note" color="gray" icon={<IconInfoCircle />} p="sm">
                {t(`error.${code}`, values)}
              </Alert>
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
                    disabled={!sensors.some((sensor) => stateOf(sensor) === 'ready')}
                    onClick={() => setPiloting(true)}
                  >
                    {t('pilot.open')}
                  </Button>
                }
              />
            )}
            <SbiDiscovery ports={sbiPorts} />
            {piloting && (
              <PilotCheck
                sensors={sensors.filter(({ setup }) => setup)}
                onClose={() => setPiloting(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
