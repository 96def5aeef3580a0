import {
  Checkbox,
  Code,
  Group,
  NativeSelect,
  NumberInput,
  Radio,
  Stack,
  Text,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type ListedSensor, type SensorSetup, TURNS } from '../../shared/sensors.ts';
import { MODALITIES, type Modality } from '../../shared/sites.ts';
import { FormDialog } from '../components/Form.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

const numberOrNull = (text?: string): number | null => (text ? Number(text) : null);

interface Props {
  sensor: ListedSensor;
  onClose: () => void;
}

export function ApproveDialog({ sensor, onClose }: Props): ReactNode {
  const t = useText();
  const approve = useAction('sensors.approve', { onSuccess: onClose });
  // What is approved is what was read, even if the device changes while this is open.
  const [{ id, name, driver, modality, certificate, setup, problem }] = useState(sensor);
  const changing = setup && !problem;

  return (
    <FormDialog
      title={t(changing ? 'sensors.change-title' : 'sensors.approve-title', { name })}
      size="lg"
      submit={t(changing ? 'common.save' : 'sensors.approve')}
      action={approve}
      onClose={onClose}
      onSubmit={(fields) =>
        approve.mutate({
          sensor: id,
          modality: modality ?? (fields.modality as Modality),
          turn: Number(fields.turn) as SensorSetup['turn'],
          mirrored: 'mirrored' in fields,
          exposureMs: numberOrNull(fields.exposureMs),
          gain: numberOrNull(fields.gain),
          greyAsYuy2: 'greyAsYuy2' in fields,
          certificate: certificate?.fingerprint,
        })
      }
    >
      {!modality && (
        <Radio.Group
          name="modality"
          label={t('sensors.modality')}
          description={t('sensors.modality-hint')}
          defaultValue={setup?.modality}
        >
          <Group mt="xs">
            {MODALITIES.map((one) => (
              <Radio key={one} value={one} label={t(`modality.${one}`)} required />
            ))}
          </Group>
        </Radio.Group>
      )}
      {certificate && (
        <Stack gap={4}>
          <Text size="sm">{t('sensors.certificate')}</Text>
          <Code block dir="ltr" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {`${certificate.subject}\n${certificate.fingerprint}`}
          </Code>
        </Stack>
      )}
      <NativeSelect
        name="turn"
        label={t('sensors.turn')}
        description={t('sensors.turn-hint')}
        defaultValue={setup?.turn}
        data={TURNS.map((turn) => ({ value: String(turn), label: t('sensors.turn-by', { turn }) }))}
      />
      <Checkbox name="mirrored" label={t('sensors.mirrored')} defaultChecked={setup?.mirrored} />
      {driver === 'uvc' && (
        <>
          <Group grow>
            {(['exposureMs', 'gain'] as const).map((control) => (
              <NumberInput
                key={control}
                name={control}
                label={t(control === 'gain' ? 'sensors.gain' : 'sensors.exposure')}
                placeholder={t('sensors.automatic')}
                defaultValue={setup?.[control] ?? ''}
                allowDecimal={control !== 'gain'}
                allowNegative={false}
                hideControls
              />
            ))}
          </Group>
          <Checkbox
            name="greyAsYuy2"
            label={t('sensors.grey-as-yuy2')}
            defaultChecked={setup?.greyAsYuy2}
          />
        </>
      )}
    </FormDialog>
  );
}
