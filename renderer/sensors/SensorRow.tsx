import { Badge, Button, Group, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconDeviceComputerCamera, IconEye, IconHandFinger } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { VeilmarkError } from '../../shared/errors.ts';
import { type ListedSensor, stateOf } from '../../shared/sensors.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useAction } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { ApproveDialog } from './ApproveDialog.tsx';
import { TestCapture } from './TestCapture.tsx';

const COLOURS = { ready: 'green', unapproved: 'gray', unplugged: 'yellow', problem: 'red' };
const ICONS = { iris: IconEye, vein: IconHandFinger, unknown: IconDeviceComputerCamera };

export function SensorRow({ sensor }: { sensor: ListedSensor }): ReactNode {
  const t = useText();
  const manages = useCan()('sensors.approve') && sensor.driver !== 'simulated';
  const withdraw = useAction('sensors.withdraw');
  const [dialog, setDialog] = useState<'approve' | 'test' | null>(null);
  const { id, name, driver, setup, problem } = sensor;
  const state = stateOf(sensor);
  const modality = setup?.modality ?? sensor.modality;
  const Icon = ICONS[modality ?? 'unknown'];
  const recertified = problem?.code === 'sensor-certificate';

  return (
    <Stack gap="xs" role="group" aria-label={name}>
      <Group wrap="nowrap">
        <ThemeIcon variant="light" size={40} color={state === 'ready' ? undefined : 'gray'}>
          <Icon size={22} />
        </ThemeIcon>
        <Stack gap={0} flex={1} miw={0}>
          <Group gap="xs">
            <Text fw={600} maw="100%" truncate>
              <bdi>{name}</bdi>
            </Text>
            <Badge color={COLOURS[state]}>{t('sensors.state', { state })}</Badge>
          </Group>
          <Text size="sm" c="dimmed" truncate>
            {modality && `${t(`modality.${modality}`)} · `}
            {t('sensors.driver', { driver })} · <bdi>{id}</bdi>
          </Text>
        </Stack>
        <Group gap="xs" wrap="nowrap">
          {state === 'ready' && (
            <Button variant="default" onClick={() => setDialog('test')}>
              {t('sensors.test')}
            </Button>
          )}
          {manages && state === 'ready' && (
            <Button variant="default" onClick={() => setDialog('approve')}>
              {t('sensors.change')}
            </Button>
          )}
          {manages && (state === 'unapproved' || recertified) && (
            <Button onClick={() => setDialog('approve')}>{t('sensors.approve')}</Button>
          )}
          {manages && setup && (
            <Button variant="default" onClick={() => withdraw.mutate({ sensor: id })}>
              {t('sensors.withdraw')}
            </Button>
          )}
        </Group>
      </Group>
      <ErrorAlert
        error={withdraw.error ?? (problem && new VeilmarkError(problem.code, problem.values))}
      />
      {dialog === 'approve' && <ApproveDialog sensor={sensor} onClose={() => setDialog(null)} />}
      {dialog === 'test' && setup && (
        <TestCapture sensor={sensor} modality={setup.modality} onClose={() => setDialog(null)} />
      )}
    </Stack>
  );
}
