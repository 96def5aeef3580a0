import { Group, NumberInput, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type PortRange, STANDARD_SBI_PORTS } from '../../shared/sensors.ts';
import { Form } from '../components/Form.tsx';
import { Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';

export function SbiDiscovery({ ports }: { ports: PortRange | null }): ReactNode {
  const t = useText();
  const can = useCan();
  const setPorts = useAction('sensors.setSbiPorts');

  return (
    <Section title={t('sensors.sbi')} description={t('sensors.sbi-description')}>
      <Text size="sm">{ports ? t('sensors.sbi-is-on', ports) : t('sensors.sbi-is-off')}</Text>
      {can('sensors.setSbiPorts') && (
        <Form
          submit={t(ports ? 'sensors.sbi-off' : 'sensors.sbi-on')}
          action={setPorts}
          onSubmit={({ first, last }) =>
            setPorts.mutate({ ports: ports ? null : { first: Number(first), last: Number(last) } })
          }
        >
          {!ports && (
            <Group>
              {(['first', 'last'] as const).map((end) => (
                <NumberInput
                  key={end}
                  name={end}
                  label={t(`sensors.sbi-${end}`)}
                  defaultValue={STANDARD_SBI_PORTS[end]}
                  allowDecimal={false}
                  hideControls
                  w={140}
                />
              ))}
            </Group>
          )}
        </Form>
      )}
    </Section>
  );
}
