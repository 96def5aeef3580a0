import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { PersonPage } from '../../shared/people.ts';
import { IssueCard } from '../cards/IssueCard.tsx';
import { ActionsMenu } from '../components/ActionsMenu.tsx';
import { Dialog } from '../components/Dialog.tsx';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { notifyDone } from '../components/notify.tsx';
import { useAction } from '../hooks/calls.ts';
import { chooseSaveFile } from '../hooks/dialogs.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { EditPerson } from './EditPerson.tsx';
import { ErasePerson } from './Erase.tsx';
import { capturedSites } from './person.ts';
import { ReasonedChange } from './ReasonedChange.tsx';

/** Each is the name of a call, with whether it makes sense for a person. */
const ACTIONS = {
  'people.update': () => true,
  'cards.issue': (person) => person.status === 'enrolled' && capturedSites(person).length > 0,
  'people.exportOne': () => true,
  'people.unblock': ({ failures }) => failures > 0,
  'people.suspend': ({ status }) => status === 'enrolled',
  'people.resume': ({ status }) => status === 'suspended',
  'cards.cancel': ({ card }) => card === 'issued',
  'revoke.person': (person) => capturedSites(person).length > 0,
  'consent.withdraw': ({ consents }) => consents.length > 0,
  'people.erase': () => true,
} satisfies Record<string, (person: PersonPage) => boolean>;
type ActionName = keyof typeof ACTIONS;

const DESTRUCTIVE: ActionName[] = [
  'cards.cancel',
  'revoke.person',
  'consent.withdraw',
  'people.erase',
];

export function PersonActions({ person }: { person: PersonPage }): ReactNode {
  const t = useText();
  const can = useCan();
  const navigate = useNavigate();
  const [open, setOpen] = useState<ActionName>();
  const exportOne = useAction('people.exportOne', {
    onSuccess: () => notifyDone(t('person.exported')),
  });
  const offered = (Object.keys(ACTIONS) as ActionName[]).filter(
    (name) => can(name) && ACTIONS[name](person),
  );

  function start(name: ActionName): void {
    if (name !== 'people.exportOne') return setOpen(name);
    // The system remembers the names of saved files, so this one does not say whose it is.
    chooseSaveFile('personal-record.json', (file) => exportOne.mutate({ person: person.id, file }));
  }

  function dialog(): ReactNode {
    const props = { person, onClose: () => setOpen(undefined) };
    if (open === undefined || open === 'people.exportOne') return null;
    if (open === 'people.update') return <EditPerson {...props} />;
    if (open === 'cards.issue') return <IssueCard {...props} />;
    if (open === 'people.erase' || open === 'consent.withdraw')
      return <ErasePerson call={open} {...props} />;
    return <ReasonedChange call={open} {...props} />;
  }

  return (
    <>
      <ActionsMenu
        items={offered.map((name) => ({
          label: t(`person-action.${name}`),
          danger: DESTRUCTIVE.includes(name),
          onClick: () => start(name),
        }))}
      />
      {(['enroll', 'verify'] as const).map((screen) => (
        <Button
          key={screen}
          variant={
            (screen === 'verify') === capturedSites(person).length > 0 ? 'filled' : 'default'
          }
          onClick={() => navigate({ screen, person: person.id })}
        >
          {t(`nav.${screen}`)}
        </Button>
      ))}
      {dialog()}
      {exportOne.isError && (
        <Dialog title={t('person-action.people.exportOne')} onClose={exportOne.reset}>
          <ErrorAlert error={exportOne.error} />
        </Dialog>
      )}
    </>
  );
}
