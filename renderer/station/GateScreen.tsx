import { Button, Group, Text, Title } from '@mantine/core';
import { useIdle } from '@mantine/hooks';
import { IconLogout, IconUserShield } from '@tabler/icons-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { LinkStatus } from '../../shared/contract/stations.ts';
import type { Policy } from '../../shared/policy.ts';
import { call } from '../bridge.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { PreferencesMenu } from '../frame/PreferencesMenu.tsx';
import { useCall } from '../hooks/calls.ts';
import { useNavigate } from '../hooks/navigation.ts';
import { useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import type { Decision } from '../verify/ManualDecision.tsx';
import { AgeWarning } from './AgeWarning.tsx';
import { Gate } from './Gate.tsx';
import classes from './gate.module.css';
import { LeaveDialog } from './LeaveDialog.tsx';
import { useLinkStatus } from './link-status.ts';
import { Sign } from './Sign.tsx';
import { SupervisorDialog } from './SupervisorDialog.tsx';

const ABANDONED_MS = 120_000;

/** The screen that the public faces. A station with nobody to verify shows its link instead. */
export function GateScreen(): ReactNode {
  const navigate = useNavigate();
  const link = useLinkStatus();
  const policy = useCall('policy.get', {});
  const empty = link.data?.state === 'unpaired' || link.data?.state === 'wiped';
  const showLink = useEffectEvent(() => navigate({ screen: 'link' }));
  useEffect(() => {
    if (empty) showLink();
  }, [empty]);

  if (empty || link.isPending || policy.isPending) return null;
  return <Kiosk status={link.data} policy={policy.data} error={link.error ?? policy.error} />;
}

interface Props {
  status: LinkStatus | undefined;
  policy: Policy | undefined;
  error: unknown;
}

function Kiosk({ status, policy, error }: Props): ReactNode {
  const t = useText();
  const { operator } = useSession();
  const [dialog, setDialog] = useState<'supervisor' | 'leave'>();
  const [lastId, setLastId] = useState('');
  const [decision, setDecision] = useState<Decision>();

  useEffect(() => {
    void call('shell.fullScreen', { on: true });
    return () => void call('shell.fullScreen', { on: false });
  }, []);

  // A dialog that a passer-by opened must not stop the station for good.
  const abandoned = useIdle(ABANDONED_MS, { initialState: false });
  const [wasAbandoned, setWasAbandoned] = useState(abandoned);
  if (abandoned !== wasAbandoned) {
    setWasAbandoned(abandoned);
    if (abandoned) setDialog(undefined);
  }

  function body(): ReactNode {
    if (!status?.bundle || !policy) return null;
    if (status.state === 'stale') {
      return (
        <Sign look="wait" word={t('gate.stale')}>
          {t('error.station-stale', { days: status.bundle.maxAgeDays })}
        </Sign>
      );
    }
    // Nobody is verified behind a dialog, where no one would see the verdict.
    if (dialog) return <Sign look="ready" word={t('gate.paused')} />;
    return (
      <Gate
        policy={policy}
        decision={decision}
        onClaim={setLastId}
        onReset={() => setDecision(undefined)}
      />
    );
  }

  const close = (): void => setDialog(undefined);
  return (
    <main className={classes.screen}>
      <Group gap="xs" wrap="nowrap">
        <Title order={1} lineClamp={1} flex={1}>
          <bdi>{status?.name ?? t('nav.gate')}</bdi>{' '}
          <Text span c="dimmed" ms="xs">
            <bdi>{status?.group}</bdi>
          </Text>
        </Title>
        <PreferencesMenu />
        <Button
          variant="default"
          leftSection={<IconUserShield size={18} />}
          onClick={() => setDialog('supervisor')}
        >
          {t('supervisor.title')}
        </Button>
        <Button
          variant="default"
          leftSection={<IconLogout size={18} />}
          onClick={() => setDialog('leave')}
        >
          {t('gate.leave')}
        </Button>
      </Group>
      <ErrorAlert error={error} />
      {status?.state === 'ageing' && <AgeWarning />}
      {body()}
      <Group justify="space-between" c="dimmed" wrap="nowrap">
        <span>
          {policy?.stationAttended === false
            ? t('gate.unattended')
            : t('gate.attended', { name: operator.name })}
        </span>
        {status?.bundle && <span>{t('gate.age', status.bundle)}</span>}
      </Group>
      {dialog === 'supervisor' && (
        <SupervisorDialog person={lastId} onDecided={setDecision} onClose={close} />
      )}
      {dialog === 'leave' && <LeaveDialog onClose={close} />}
    </main>
  );
}
