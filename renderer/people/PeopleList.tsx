import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconFileExport, IconFileImport, IconUserPlus } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Notice } from '../components/Notice.tsx';
import { notifyDone } from '../components/notify.tsx';
import { Page } from '../components/Page.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { chooseFile, chooseSaveFile } from '../hooks/dialogs.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { ErasePastRetention } from './Erase.tsx';
import { PeopleSearch } from './PeopleSearch.tsx';
import { RosterImport } from './RosterImport.tsx';

export function PeopleList(): ReactNode {
  const t = useText();
  const can = useCan();
  const navigate = useNavigate();
  const { data: counts } = useCall('people.counts', {});
  const [roster, setRoster] = useState<string>();
  const [erasing, erase] = useDisclosure();
  const exportAll = useAction('people.export', {
    onSuccess: ({ exported }) => notifyDone(t('people.exported', { count: exported })),
  });

  const actions = (
    <>
      {can('people.export') && (
        <Button
          variant="default"
          leftSection={<IconFileExport size={18} />}
          onClick={() => chooseSaveFile('people.csv', (file) => exportAll.mutate({ file }))}
        >
          {t('people.export')}
        </Button>
      )}
      {can('people.import') && (
        <Button
          variant="default"
          leftSection={<IconFileImport size={18} />}
          onClick={() => chooseFile(['csv', 'xlsx', 'tsv', 'txt'], setRoster)}
        >
          {t('roster.title')}
        </Button>
      )}
      {can('enroll.submit') && (
        <Button
          leftSection={<IconUserPlus size={18} />}
          onClick={() => navigate({ screen: 'enroll' })}
        >
          {t('people.enroll')}
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={t('nav.people')}
      description={counts ? t('people.counts', counts) : '\u00a0'}
      actions={actions}
    >
      <ErrorAlert error={exportAll.error} />
      {!!counts?.pastRetention && can('people.erasePastRetention') && (
        <Notice
          tone="warning"
          actions={
            <Button size="compact-sm" variant="default" onClick={erase.open}>
              {t('erase.past-retention-title')}
            </Button>
          }
        >
          {t('erase.past-retention', { count: counts.pastRetention })}
        </Notice>
      )}
      <PeopleSearch />
      {roster && <RosterImport file={roster} onClose={() => setRoster(undefined)} />}
      {erasing && <ErasePastRetention count={counts!.pastRetention} onClose={erase.close} />}
    </Page>
  );
}
