import { Group, NativeSelect, SimpleGrid, Stack, Switch, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Policy, policySchema } from '../../shared/policy.ts';
import { Form } from '../components/Form.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Section } from '../components/Page.tsx';
import { SitePicker } from '../components/SitePicker.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';

type SettingOf<Value> = {
  [Name in keyof Policy]: Policy[Name] extends Value ? Name : never;
}[keyof Policy];

const FALSE_MATCH_RATES = [1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9];

export function PolicyForm({ saved }: { saved: Policy }): ReactNode {
  const t = useText();
  const [changes, setChanges] = useState<Partial<Policy>>({});
  const policy = { ...saved, ...changes };
  const change = (more: Partial<Policy>): void => setChanges({ ...changes, ...more });
  const save = useAction('policy.set', { onSuccess: () => notifyDone(t('setting.saved')) });

  const row = (name: keyof Policy, control: ReactNode): ReactNode => (
    <Group justify="space-between" wrap="nowrap">
      <Text component="label" htmlFor={name} size="sm">
        {t(`setting.${name}`)}
      </Text>
      {control}
    </Group>
  );
  const whole = (name: SettingOf<number>): ReactNode => {
    const { minValue, maxValue } = policySchema.shape[name];
    return row(
      name,
      <TextInput
        id={name}
        type="number"
        w={88}
        flex="none"
        min={minValue!}
        max={maxValue!}
        required
        defaultValue={saved[name]}
        onChange={(event) => change({ [name]: event.currentTarget.valueAsNumber })}
      />,
    );
  };
  const toggle = (name: SettingOf<boolean>): ReactNode =>
    row(
      name,
      <Switch
        id={name}
        checked={policy[name]}
        onChange={() => change({ [name]: !policy[name] })}
      />,
    );
  const choice = <Name extends keyof Policy>(
    name: Name,
    values: Policy[Name][],
    label: (value: Policy[Name]) => string,
  ): ReactNode =>
    row(
      name,
      <NativeSelect
        id={name}
        flex="none"
        data={values.map((value) => ({ value: String(value), label: label(value) }))}
        value={String(policy[name])}
        onChange={(event) => change({ [name]: values[event.currentTarget.selectedIndex] })}
      />,
    );

  return (
    <Form
      submit={t('common.save')}
      action={save}
      disabled={Object.keys(changes).length === 0 || policy.enrollSites.length === 0}
      onSubmit={() => save.mutate(changes)}
    >
      <SimpleGrid cols={2}>
        <Section>
          <SitePicker
            value={policy.enrollSites}
            onChange={(enrollSites) => change({ enrollSites })}
          />
          <Stack gap={6}>
            {whole('samplesPerSite')}
            {whole('verifySites')}
            {choice(
              'falseMatchRate',
              [...new Set([...FALSE_MATCH_RATES, saved.falseMatchRate])],
              (rate) => t('setting.one-in', { count: Math.round(1 / rate) }),
            )}
          </Stack>
        </Section>
        <Stack>
          <Section py="md">
            <Stack gap={6}>
              {whole('idleLockMinutes')}
              {whole('retentionDays')}
              {whole('backupReminderDays')}
            </Stack>
          </Section>
          <Section title={t('nav.stations')} py="md" flex={1}>
            <Stack gap={10}>
              {choice('stationAsksFor', policySchema.shape.stationAsksFor.options, (value) =>
                t(`station-asks.${value}`),
              )}
              {whole('stationMaxAgeDays')}
              {toggle('stationAttended')}
              {toggle('stationImageFiles')}
            </Stack>
          </Section>
        </Stack>
      </SimpleGrid>
    </Form>
  );
}
