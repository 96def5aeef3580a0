import { Button, Group, SimpleGrid, Text } from '@mantine/core';
import { IconFileExport, IconFileImport } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { LinkStatus } from '../../shared/contract/stations.ts';
import { localDate } from '../../shared/text.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Facts } from '../components/Facts.tsx';
import { Loaded } from '../components/Loaded.tsx';
import { Notice } from '../components/Notice.tsx';
import { Page, Section } from '../components/Page.tsx';
import { type Action, useAction } from '../hooks/calls.ts';
import { chooseFile, chooseSaveFile } from '../hooks/dialogs.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { AgeWarning } from './AgeWarning.tsx';
import { useLinkStatus } from './link-status.ts';
import { Pairing } from './Pairing.tsx';

/** A station's or branch's link to the main desk. */
export function LinkScreen(): ReactNode {
  const importBundle = useAction('bundle.import');
  return (
    <Loaded query={useLinkStatus()}>
      {(status) =>
        status.state === 'unpaired' ? (
          <Pairing code={status.code} importBundle={importBundle} />
        ) : (
          <Paired status={status} importBundle={importBundle} />
        )
      }
    </Loaded>
  );
}

interface Props {
  status: LinkStatus;
  importBundle: Action<'bundle.import'>;
}

function Paired({ status, importBundle }: Props): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const { kind } = useSession();
  const { state, name, group, code } = status;
  return (
    <Page
      title={t('link.title')}
      description={t('link.description')}
      actions={
        kind === 'station' &&
        state !== 'wiped' && (
          <Button onClick={() => navigate({ screen: 'gate' })}>{t('gate.start')}</Button>
        )
      }
    >
      <AgeWarning />
      {state === 'wiped' && <Notice tone="warning">{t('link.wiped')}</Notice>}
      <SimpleGrid cols={2}>
        <Incoming status={status} importBundle={importBundle} />
        <Outgoing status={status} />
      </SimpleGrid>
      <Section title={t('link.this', { kind })}>
        <Facts
          rows={[
            [t('common.name'), name !== null && <bdi>{name}</bdi>],
            [t('keys.group'), group !== null && <bdi>{group}</bdi>],
            [t('nav.people'), t.number(status.people)],
            [t('pairing.code'), <bdi>{code}</bdi>],
          ]}
        />
      </Section>
    </Page>
  );
}

function Incoming({ status: { state, bundle }, importBundle }: Props): ReactNode {
  const t = useText();
  const imported = importBundle.data;
  return (
    <Section title={t('link.incoming')} description={t('link.incoming-hint')}>
      {bundle && (
        <Facts
          rows={[
            [t('link.bundle'), t('peer.mark', { ...bundle, date: t.dateTime(bundle.madeAt) })],
            [t('link.age'), t('link.age-of', bundle)],
          ]}
        />
      )}
      <Group>
        <Button
          variant="default"
          leftSection={<IconFileImport size={18} />}
          disabled={state === 'wiped'}
          onClick={() => chooseFile(['bundle'], (file) => importBundle.mutate({ file }))}
        >
          {t('link.import')}
        </Button>
      </Group>
      <ErrorAlert error={importBundle.error} />
      {imported && imported.outcome !== 'wiped' && (
        <Notice tone="done">{t(`link.${imported.outcome}`, { number: imported.number })}</Notice>
      )}
      {!!imported?.skippedAccounts.length && (
        <Notice tone="warning">
          {t('link.skipped-accounts', { names: t.list(imported.skippedAccounts) })}
        </Notice>
      )}
    </Section>
  );
}

function Outgoing({ status: { name, unsent, exported } }: Pick<Props, 'status'>): ReactNode {
  const t = useText();
  const { kind } = useSession();
  const exportReceipt = useAction('receipt.export');
  const save = (): void =>
    chooseSaveFile(`${name ?? kind}-${localDate(Date.now())}.receipt`, (file) =>
      exportReceipt.mutate({ file }),
    );
  return (
    <Section title={t('link.outgoing')} description={t('link.outgoing-hint', { kind })}>
      {kind === 'branch' && (
        <div>
          <Text size="sm" fw={600}>
            {t('link.unsent', { count: unsent })}
          </Text>
          {unsent > 0 && <Text size="sm">{t('link.unsent-exported', { count: exported })}</Text>}
        </div>
      )}
      <Group>
        <Button variant="default" leftSection={<IconFileExport size={18} />} onClick={save}>
          {t('link.export')}
        </Button>
      </Group>
      <ErrorAlert error={exportReceipt.error} />
      {exportReceipt.isSuccess && <Notice tone="done">{t('link.exported')}</Notice>}
    </Section>
  );
}
