import { Button } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { useCall } from '../hooks/calls.ts';
import { SessionContext } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import type { SetupChoice } from '../welcome/FirstRun.tsx';
import { UnlockScreen } from '../welcome/UnlockScreen.tsx';
import { WelcomeLayout } from '../welcome/WelcomeLayout.tsx';
import { DemoBanner } from './DemoBanner.tsx';
import { FaultBoundary } from './FaultBoundary.tsx';
import { ProgressPanel } from './ProgressPanel.tsx';

// These have no Suspense boundary, on purpose: React then keeps the last screen up while one loads,
// where a fallback would stay for 300 ms at least.
const Desk = lazy(async () => ({ default: (await import('./Desk.tsx')).Desk }));
const FirstRun = lazy(async () => ({
  default: (await import('../welcome/FirstRun.tsx')).FirstRun,
}));

export function App(): ReactNode {
  const t = useText();
  const { data: status, error } = useCall('session.status', {});
  // A set-up stays on screen until it says it is done, though the registry exists before that.
  const [setup, setSetup] = useState<SetupChoice | null>(null);

  // The desk loads while the passphrase is being typed.
  const locked = status?.state === 'locked';
  useEffect(() => {
    if (locked) requestIdleCallback(() => void import('./Desk.tsx'));
  }, [locked]);

  function content(): ReactNode {
    if (setup || status?.state === 'absent') {
      return <FirstRun choice={setup} onChoose={setSetup} />;
    }
    if (status?.state === 'unlocked') return <Desk key={status.kind} />;
    if (status) return <UnlockScreen status={status} onRestore={() => setSetup('restore')} />;
    return (
      error && (
        <WelcomeLayout title={t('welcome.cannot-open')}>
          <ErrorAlert error={error} />
          <Button variant="default" onClick={() => setSetup('restore')}>
            {t('welcome.restore')}
          </Button>
        </WelcomeLayout>
      )
    );
  }

  return (
    <SessionContext value={status?.state === 'unlocked' ? status : null}>
      {status && status.state !== 'absent' && status.demo && <DemoBanner />}
      <FaultBoundary>{content()}</FaultBoundary>
      <ProgressPanel />
      <Notifications position="bottom-center" limit={3} />
    </SessionContext>
  );
}
