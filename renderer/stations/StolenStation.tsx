import { Button, Checkbox, Group, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { StationSummary, Theft } from '../../shared/contract/stations.ts';
import { Form } from '../components/Form.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { Section } from '../components/Page.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { type Action, useAction, useCall } from '../hooks/calls.ts';
import { chooseFolder } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { LockOutWarning } from '../keys/LockOutWarning.tsx';
import { Incident } from '../revoke/Incident.tsx';
import { Breach } from './Breach.tsx';
import { takesBundles } from './StationTable.tsx';

const STEPS = {
  station: ['send-bundles', 'reset-attendants', 'refill', 'features-known'],
  branch: ['new-secrets', 'send-bundles', 'enroll-again', 'features-known'],
} as const;

export function StolenStation({ onDone }: { onDone: () => void }): ReactNode {
  const t = useText();
  const list = useCall('stations.list', {});
  const stations = list.data?.stations.filter(takesBundles) ?? [];
  const [chosen, setChosen] = useState('');
  const station = stations.find(({ name }) => name === chosen);
  const report = useAction('stations.reportTheft');
  const theft = report.data;
  const kind = theft?.report.kind ?? station?.kind ?? 'station';

  return (
    <>
      <Incident
        steps={STEPS[kind]}
        result={theft && t('theft.done', { kind, station: chosen, lockedOut: theft.lockedOut })}
        onDone={onDone}
      >
        <Loaded query={list}>
          {() =>
            stations.length === 0 ? (
              <Text size="sm">{t('theft.no-stations')}</Text>
            ) : (
              <NativeSelect
                label={t('theft.which')}
                data={['', ...stations.map(({ name }) => name)]}
                value={chosen}
                autoFocus
                onChange={(event) => setChosen(event.currentTarget.value)}
              />
            )
          }
        </Loaded>
        {station && <TheftForm key={chosen} station={station} report={report} />}
      </Incident>
      {theft && <NewBundles {...theft} />}
      {theft && <Breach report={theft.report} />}
    </>
  );
}

interface FormProps {
  station: StationSummary;
  report: Action<'stations.reportTheft'>;
}

function TheftForm({ station: { name, kind, group }, report }: FormProps): ReactNode {
  const t = useText();
  const preview = useCall('stations.previewTheft', { station: name });
  const [folder, setFolder] = useState<string>();
  return (
    <Loaded query={preview}>
      {({ affected, lockedOut, others }) => (
        <Form
          submit={t(kind === 'branch' ? 'revoke.everything-submit' : 'theft.submit')}
          danger
          action={report}
          onSubmit={({ reason, confirm }) =>
            report.mutate({ station: name, reason, confirm: !!confirm, folder })
          }
        >
          {kind === 'branch' ? (
            <>
              <Notice tone="danger">
                {t('theft.branch')} {t('revoke.everything-effect', { count: affected })}
              </Notice>
              <Checkbox name="confirm" label={t('erase.understood')} required />
            </>
          ) : (
            <>
              <Text size="sm">
                {t('theft.effect', { station: name, group: group ?? '' })}{' '}
                {t('revoke.group-effect', { count: affected - lockedOut })}
              </Text>
              <LockOutWarning count={lockedOut} />
            </>
          )}
          {others.length > 0 && (
            <Group justify="space-between" wrap="nowrap">
              <Text size="sm">
                {t(folder ? 'theft.others-in' : 'theft.others', {
                  names: t.list(others),
                  folder: folder ?? '',
                })}
              </Text>
              <Button variant="default" flex="none" onClick={() => chooseFolder(setFolder)}>
                {t('theft.choose-folder')}
              </Button>
            </Group>
          )}
          <ReasonField />
        </Form>
      )}
    </Loaded>
  );
}

function NewBundles({ bundles, failed }: Theft): ReactNode {
  const t = useText();
  if (bundles.length + failed.length === 0) return null;
  return (
    <Section title={t('theft.bundles')}>
      {bundles.map(({ station, file }) => (
        <Text key={station} size="sm">
          <strong>
            <bdi>{station}</bdi>
          </strong>{' '}
          <bdi>{file}</bdi>
        </Text>
      ))}
      {failed.map(({ station, fault }) => (
        <Notice key={station} tone="warning">
          {t('theft.bundle-failed', { station })} {t.fault(fault)}
        </Notice>
      ))}
    </Section>
  );
}
