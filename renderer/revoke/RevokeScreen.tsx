import { Stack } from '@mantine/core';
import {
  IconAlertOctagon,
  IconDoorOff,
  IconIdOff,
  IconUsb,
  IconUserMinus,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { BackButton } from '../components/BackButton.tsx';
import { Choice } from '../components/Choice.tsx';
import { Page } from '../components/Page.tsx';
import { useCan } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { StolenStation } from '../stations/StolenStation.tsx';
import { DeskCompromised } from './DeskCompromised.tsx';
import { GroupLeaked } from './GroupLeaked.tsx';
import { CardLost, PersonLeft } from './PersonIncident.tsx';

const INCIDENTS = [
  { name: 'person-left', icon: IconUserMinus, needs: 'revoke.person', View: PersonLeft },
  { name: 'card-lost', icon: IconIdOff, needs: 'cards.cancel', View: CardLost },
  { name: 'station-stolen', icon: IconDoorOff, needs: 'revoke.group', View: StolenStation },
  { name: 'group-leaked', icon: IconUsb, needs: 'revoke.group', View: GroupLeaked },
  {
    name: 'desk-compromised',
    icon: IconAlertOctagon,
    needs: 'revoke.everything',
    View: DeskCompromised,
  },
] as const;

export function RevokeScreen(): ReactNode {
  const t = useText();
  const can = useCan();
  const [incident, setIncident] = useState<(typeof INCIDENTS)[number]>();
  const back = (): void => setIncident(undefined);

  if (incident) {
    return (
      <Page
        title={t(`incident.${incident.name}`)}
        description={t(`incident-hint.${incident.name}`)}
        actions={<BackButton onClick={back} />}
      >
        <incident.View onDone={back} />
      </Page>
    );
  }
  return (
    <Page title={t('nav.revoke')} description={t('revoke.description')}>
      <Stack gap="xs">
        {INCIDENTS.filter(({ needs }) => can(needs)).map((incident) => (
          <Choice
            key={incident.name}
            icon={incident.icon}
            color={incident.name === 'desk-compromised' ? 'red' : undefined}
            title={t(`incident.${incident.name}`)}
            description={t(`incident-hint.${incident.name}`)}
            onClick={() => setIncident(incident)}
          />
        ))}
      </Stack>
    </Page>
  );
}
