import { Button, Checkbox, Group, SimpleGrid, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { FormDialog } from '../components/Form.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Page, Section } from '../components/Page.tsx';
import { PairingCode } from '../components/PairingCode.tsx';
import { type Action, useAction } from '../hooks/calls.ts';
import { chooseFile, chooseSaveFile } from '../hooks/dialogs.ts';
import { useText } from '../hooks/text.ts';
import { REQUEST_FILE } from './StationSetup.tsx';

interface Props {
  code: string;
  importBundle: Action<'bundle.import'>;
}

/** What a new station or branch shows until its first bundle. */
export function Pairing({ code, importBundle }: Props): ReactNode {
  const t = useText();
  const [offered, setOffered] = useState<{ file: string; code: string }>();
  const inspect = useAction('bundle.inspect', {
    onSuccess: ({ code }, { file }) => setOffered({ file, code }),
  });
  const saveRequest = useAction('station.writeRequest', {
    onSuccess: () => notifyDone(t('link.request-saved')),
  });

  function close(): void {
    importBundle.reset();
    setOffered(undefined);
  }

  return (
    <Page title={t('link.pair')} description={t('link.pair-hint')}>
      <SimpleGrid cols={2}>
        <Section title={t('link.take-request')} description={t('link.take-request-hint')}>
          <PairingCode code={code} />
          <ErrorAlert error={saveRequest.error} />
          <Group>
            <Button
              variant="default"
              onClick={() => chooseSaveFile(REQUEST_FILE, (file) => saveRequest.mutate({ file }))}
            >
              {t('link.save-request-again')}
            </Button>
          </Group>
        </Section>
        <Section title={t('link.bring-bundle')} description={t('link.bring-bundle-hint')}>
          <ErrorAlert error={inspect.error} />
          <Group>
            <Button
              autoFocus
              onClick={() => chooseFile(['bundle'], (file) => inspect.mutate({ file }))}
            >
              {t('link.import')}
            </Button>
          </Group>
        </Section>
      </SimpleGrid>
      {offered && (
        <FormDialog
          title={t('link.check-desk')}
          size="lg"
          submit={t('link.trust-desk')}
          action={importBundle}
          onSubmit={() => importBundle.mutate(offered)}
          onClose={close}
        >
          <Text size="sm">{t('link.check-desk-hint')}</Text>
          <PairingCode code={offered.code} />
          <Checkbox label={t('pairing.same-code')} required data-autofocus />
        </FormDialog>
      )}
    </Page>
  );
}
