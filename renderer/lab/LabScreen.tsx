import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useIsMutating, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Page, Section } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { ExperimentForm } from './ExperimentForm.tsx';
import { Results } from './Results.tsx';

export function LabScreen(): ReactNode {
  const t = useText();
  const client = useQueryClient();
  const results = useRef<HTMLDivElement>(null);
  const { data: report } = useCall('lab.lastReport', {});
  const run = useAction('lab.run', {
    onSuccess: () => void client.invalidateQueries({ queryKey: ['lab.lastReport'] }),
  });
  const save = useAction('lab.saveReport', { onSuccess: () => notifyDone(t('lab.saved')) });
  // It may have been started on an earlier visit to this screen.
  const isPending = useIsMutating({ mutationKey: ['watched', 'lab.run'] }) > 0;
  useEffect(() => {
    if (run.isSuccess) results.current?.scrollIntoView();
  }, [run.isSuccess, report]);

  const saveButton = report && (
    <Button
      variant="default"
      flex="none"
      leftSection={<IconDownload size={18} />}
      onClick={() => chooseSaveFile('veilmark-lab.html', (file) => save.mutate({ file }))}
    >
      {t('lab.save')}
    </Button>
  );
  return (
    <Page title={t('nav.lab')} description={t('lab.description')}>
      <Section>
        <ExperimentForm action={{ error: run.error, isPending }} onRun={run.mutate} />
      </Section>
      <Group ref={results} justify="space-between" wrap="nowrap" pt="xs">
        <Text size="sm" c="dimmed" role="status">
          <bdi>{report?.provenance}</bdi>
        </Text>
        {saveButton}
      </Group>
      <ErrorAlert error={save.error} />
      {report && <Results report={report} />}
    </Page>
  );
}
