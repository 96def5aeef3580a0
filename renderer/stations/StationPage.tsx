import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { StationSummary } from '../../shared/contract/stations.ts';
import { ActionsMenu } from '../components/ActionsMenu.tsx';
import { BackButton } from '../components/BackButton.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Facts } from '../components/Facts.tsx';
import { FormDialog } from '../components/Form.tsx';
import { Notice } from '../components/Notice.tsx';
import { Page, Section } from '../components/Page.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { Breach } from './Breach.tsx';
import { ExportResult, useBundleExport } from './bundle-export.tsx';
import { PendingAtStations } from './PendingAtStations.tsx';
import { StationLog } from './StationLog.tsx';
import { StateBadge, takesBundles } from './StationTable.tsx';

interface Props {
  station: StationSummary;
  deskCode: string;
  onBack: () => void;
}

export function StationPage({ station, deskCode, onBack }: Props): ReactNode {
  const t = useText();
  const can = useCan();
  const { name, state, group, lastContact } = station;
  const bundle = useBundleExport();
  const report = useAction('stations.breachReport');
  const [retiring, retire] = useDisclosure();
  const mark = (bundle: StationSummary['exported']): string =>
    bundle ? t('peer.mark', { ...bundle, date: t.dateTime(bundle.at) }) : t('peer.no-bundle');

  const actions = (
    <>
      <BackButton onClick={onBack} />
      {state === 'active' && (
        <ActionsMenu
          items={[
            { label: t('peer.export-whole'), onClick: () => bundle.start(station, true) },
            can('stations.retire') && {
              label: t('peer.retire'),
              danger: true,
              onClick: retire.open,
            },
          ]}
        />
      )}
      {takesBundles(station) && (
        <Button onClick={() => bundle.start(station)}>{t('peer.export')}</Button>
      )}
      {state === 'stolen' && can('stations.breachReport') && (
        <Button onClick={() => report.mutate({ station: name })}>{t('theft.report')}</Button>
      )}
    </>
  );
  return (
    <Page
      title={<bdi>{name}</bdi>}
      description={
        <Group gap="xs">
          {group !== null && <bdi>{group}</bdi>}
          <StateBadge state={state} />
        </Group>
      }
      actions={actions}
    >
      <ExportResult action={bundle.action} />
      <ErrorAlert error={report.error} />
      {state === 'retiring' && <Notice tone="info">{t('peer.retiring')}</Notice>}
      {station.problems.map((problem) => (
        <Notice key={problem} tone="warning">
          {t(`station-problem.${problem}`)}
        </Notice>
      ))}
      {report.data && <Breach report={report.data} />}
      <Section>
        <SimpleGrid cols={2}>
          <Facts
            rows={[
              [t('peer.last-exported'), mark(station.exported)],
              [t('peer.last-received'), mark(station.received)],
              [
                t('peer.last-contact'),
                lastContact === null ? t('peer.never') : t.dateTime(lastContact),
              ],
            ]}
          />
          <Facts
            rows={[
              [t('pairing.its-code'), <bdi>{station.code}</bdi>],
              [t('pairing.desk-code'), <bdi>{deskCode}</bdi>],
            ]}
          />
        </SimpleGrid>
      </Section>
      <PendingAtStations station={name} />
      <StationLog station={name} />
      {retiring && <RetireDialog station={name} onClose={retire.close} />}
    </Page>
  );
}

function RetireDialog({ station, onClose }: { station: string; onClose: () => void }): ReactNode {
  const t = useText();
  const retire = useAction('stations.retire', { onSuccess: onClose });
  return (
    <FormDialog
      title={t('peer.retire')}
      submit={t('peer.retire')}
      danger
      action={retire}
      onSubmit={({ reason }) => retire.mutate({ station, reason })}
      onClose={onClose}
    >
      <Text size="sm">{t('peer.retire-effect', { station })}</Text>
      <ReasonField />
    </FormDialog>
  );
}
