import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { CodeOf } from '../../shared/messages/index.ts';
import { Form } from '../components/Form.tsx';
import { ReasonField } from '../components/ReasonField.tsx';
import { useAction, useCall } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { nameOf } from '../people/person.ts';
import { PersonLine } from '../people/PersonLine.tsx';
import { PersonPicker } from '../people/PersonPicker.tsx';
import { SiteList } from '../people/SiteList.tsx';
import { PendingAtStations } from '../stations/PendingAtStations.tsx';
import { Incident } from './Incident.tsx';

interface Props {
  onDone: () => void;
}

export const PersonLeft = (props: Props): ReactNode => (
  <PersonIncident call="revoke.person" steps={['send-bundles', 'erase-or-keep']} {...props} />
);

export const CardLost = (props: Props): ReactNode => (
  <PersonIncident call="cards.cancel" steps={['send-bundles', 'new-card']} {...props} />
);

interface IncidentProps extends Props {
  call: 'revoke.person' | 'cards.cancel';
  steps: CodeOf<'next-step'>[];
}

function PersonIncident({ call, steps, onDone }: IncidentProps): ReactNode {
  const t = useText();
  const [claim, setClaim] = useState<string>();
  const { data: person } = useCall('people.find', claim ? { person: claim } : null);
  const revoke = useAction(call);
  const name = person ? nameOf(person) : '';
  const noCard = call === 'cards.cancel' && person?.card !== 'issued';

  function pickAgain(): void {
    revoke.reset();
    setClaim(undefined);
  }

  return (
    <>
      <Incident
        steps={steps}
        result={revoke.data && t(`revoked.${call}`, { name, count: revoke.data.revoked })}
        onDone={onDone}
      >
        {person ? (
          <Form
            submit={t(`person-action.${call}`)}
            cancel={t('revoke.someone-else')}
            danger
            disabled={noCard}
            action={revoke}
            onSubmit={({ reason }) => revoke.mutate({ person: person.id, reason })}
            onCancel={pickAgain}
          >
            <PersonLine person={person} />
            <SiteList sites={person.sites} />
            <Text size="sm">{t(noCard ? 'card.has-none' : `person-effect.${call}`, { name })}</Text>
            <ReasonField autoFocus />
          </Form>
        ) : (
          <PersonPicker onPick={setClaim} />
        )}
      </Incident>
      {person && revoke.isSuccess && <PendingAtStations person={person.id} />}
    </>
  );
}
