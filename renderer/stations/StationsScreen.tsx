import { Button, EmptyState } from '@mantine/core';
import {
  IconBuildingCommunity,
  IconDoorEnter,
  IconFileImport,
  IconPlus,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { PeerKind } from '../../shared/contract/stations.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { chooseFile } from '../hooks/dialogs.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { ApproveDialog } from './ApproveDialog.tsx';
import { ExportResult, useBundleExport } from './bundle-export.tsx';
import { Queue } from './Queue.tsx';
import { ReceiptResult } from './ReceiptResult.tsx';
import { StationPage } from './StationPage.tsx';
import { StationTable } from './StationTable.tsx';

export const StationsScreen = (): ReactNode => <Peers kind="station" />;
export const BranchScreen = (): ReactNode => <Peers kind="branch" />;

function Peers({ kind }: { kind: PeerKind }): ReactNode {
  const t = useText();
  const can = useCan();
  const list = useCall('stations.list', {});
  const [opened, setOpened] = useState<string>();
  const inspect = useAction('stations.inspect');
  const receipt = useAction('receipt.import');
  const bundle = useBundleExport();

  /** Only the latest action's result stays on screen. */
  function afresh<Input>(act: (input: Input) => void): (input: Input) => void {
    return (input) => {
      for (const action of [inspect, receipt, bundle.action]) action.reset();
      act(input);
    };
  }

  const ofKind = list.data?.stations.filter((station) => station.kind === kind) ?? [];
  const station = ofKind.find(({ name }) => name === opened);
  if (station) {
    return (
      <StationPage
        station={station}
        deskCode={list.data!.code}
        onBack={() => setOpened(undefined)}
      />
    );
  }

  const Icon = kind === 'station' ? IconDoorEnter : IconBuildingCommunity;
  const importReceipt = afresh((file: string) => receipt.mutate({ file }));
  const openRequest = afresh((file: string) => inspect.mutate({ file }));
  return (
    <Page
      title={t(kind === 'station' ? 'nav.stations' : 'nav.branches')}
      description={t('peer.description', { kind })}
      actions={
        <>
          <Button
            variant="default"
            leftSection={<IconFileImport size={18} />}
            onClick={() => chooseFile(['receipt'], importReceipt)}
          >
            {t('peer.import-receipt')}
          </Button>
          {can('stations.approve') && (
            <Button
              leftSection={<IconPlus size={18} />}
              onClick={() => chooseFile(['request'], openRequest)}
            >
              {t('pairing.approve-request')}
            </Button>
          )}
        </>
      }
    >
      <ErrorAlert error={inspect.error ?? receipt.error} />
      {receipt.data && <ReceiptResult {...receipt.data} />}
      <ExportResult action={bundle.action} />
      <Section>
        <Loaded query={list}>
          {() =>
            ofKind.length > 0 ? (
              <StationTable
                stations={ofKind}
                onOpen={afresh(setOpened)}
                onExport={afresh(bundle.start)}
              />
            ) : (
              <EmptyState
                py={64}
                icon={<Icon />}
                variant="light"
                title={t('peer.none', { kind })}
                description={t('peer.none-hint')}
              />
            )
          }
        </Loaded>
      </Section>
      {kind === 'branch' && <Queue />}
      {inspect.isSuccess && (
        <ApproveDialog
          kind={kind}
          file={inspect.variables.file}
          code={inspect.data.code}
          onExport={bundle.start}
          onClose={inspect.reset}
        />
      )}
    </Page>
  );
}
