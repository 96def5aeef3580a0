import { Button, EmptyState, Menu, Tabs } from '@mantine/core';
import { IconDownload, IconListCheck } from '@tabler/icons-react';
import { useMutationState } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { AuditReport } from '../../shared/audit.ts';
import { REPORT_FORMATS, type ReportFormat } from '../../shared/contract/audit.ts';
import { localDate } from '../../shared/text.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Page } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { Log, Templates } from './Lists.tsx';
import { Report } from './Report.tsx';
import { RunForm } from './RunForm.tsx';
import { TemplateDialog } from './TemplateDialog.tsx';

const TABS = ['findings', 'templates', 'log'] as const;

export function AuditScreen(): ReactNode {
  const t = useText();
  const [slot, setSlot] = useState<number | null>(null);
  const save = useAction('audit.saveReport', { onSuccess: () => notifyDone(t('audit.saved')) });
  // The last audit is still here for someone who visits another screen meanwhile.
  const runs = useMutationState({ filters: { mutationKey: ['watched', 'audit.run'] } });
  const { data, error, status } = runs.at(-1) ?? {};
  const report = data as AuditReport | undefined;

  const saveAs = ({ at }: AuditReport, format: ReportFormat): void =>
    chooseSaveFile(`veilmark-audit-${localDate(at)}.${format}`, (file) =>
      save.mutate({ file, format, language: t.language }),
    );
  const saveMenu = report && (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={18} />} loading={save.isPending}>
          {t('audit.save')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {REPORT_FORMATS.map((format) => (
          <Menu.Item key={format} onClick={() => saveAs(report, format)}>
            {format.toUpperCase()}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
  return (
    <Page title={t('nav.audit')} description={t('audit.description')} actions={saveMenu}>
      <ErrorAlert error={save.error} />
      <Tabs defaultValue={TABS[0]} keepMounted={false}>
        <Tabs.List mb="md">
          {TABS.map((tab) => (
            <Tabs.Tab key={tab} value={tab}>
              {t(`audit.${tab}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="findings">
          <RunForm error={error} running={status === 'pending'} />
          {report && <Report report={report} onOpen={setSlot} />}
          {runs.length === 0 && (
            <EmptyState
              py={64}
              icon={<IconListCheck />}
              variant="light"
              title={t('audit.not-run')}
              description={t('audit.not-run-hint')}
            />
          )}
        </Tabs.Panel>
        <Tabs.Panel value="templates">
          <Templates onOpen={setSlot} />
        </Tabs.Panel>
        <Tabs.Panel value="log">
          <Log />
        </Tabs.Panel>
      </Tabs>
      {slot !== null && <TemplateDialog slot={slot} onClose={() => setSlot(null)} />}
    </Page>
  );
}
