import { Button, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutationState } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LabReport } from '../../shared/lab/report.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { ExperimentForm } from './ExperimentForm.tsx';
import { Results } from './Results.tsx';

export function LabScreen(): ReactNode {
  const t = useText();
  const run = useAction('lab.run');
  const save = useAction('lab.saveReport', { onSuccess: () => notifyDone(t('lab.saved')) });
  // A run takes minutes, and is still here for someone who visits another screen meanwhile.
  const runs = useMutationState({ filters: { mutationKey: ['watched', 'lab.run'] } });
  const { data, error, status } = runs.at(-1) ?? {};
  const report = data as LabReport | undefined;

  const saveButton = report && (
    <Button
      variant="default"
      leftSection={<IconDownload size={18} />}
      onClick={() => chooseSaveFile('veilmark-lab.html', (file) => save.mutate({ file }))}
    >
      {t('lab.save')}
    </Button>
  );
  return (
    <Page title={t('nav.lab')} description={t('lab.description')} actions={saveButton}>
      <ErrorAlert error={save.error} />
      <Section>
        <ExperimentForm action={{ error, isPending: status === 'pending' }} onRun={run.mutate} />
      </Section>
      <Text size="sm" c="dimmed" role="status">
        {report?.provenance}
      </Text>
      {report && <Results report={report} />}
    </Page>
  );
}
