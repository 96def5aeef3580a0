import { createElement, lazy, type ReactNode, startTransition, useState } from 'react';
import { BackupReminder } from '../backup/BackupReminder.tsx';
import { NavigationContext, type Route } from '../hooks/navigation.ts';
import { useCan, useSession } from '../hooks/session.ts';
import { AgeWarning } from '../station/AgeWarning.tsx';
import { FaultBoundary } from './FaultBoundary.tsx';
import classes from './frame.module.css';
import { SCREENS } from './screens.ts';
import { Sidebar } from './Sidebar.tsx';

const VIEWS = new Map(
  SCREENS.map(({ name, load }) => [name, lazy(async () => ({ default: await load() }))]),
);

/** The frame around every screen of an unlocked desk, branch desk or station. */
export function Desk(): ReactNode {
  const can = useCan();
  const { operator } = useSession();
  const screens = SCREENS.filter(({ needs }) => can(needs));
  // Each visit starts its screen afresh, even a visit to the screen already shown.
  const [{ screen, person, visit }, setRoute] = useState<Route & { visit: number }>({
    screen: operator.role === 'auditor' ? 'audit' : screens[0].name,
    visit: 0,
  });
  const navigate = (route: Route): void =>
    startTransition(() => setRoute((last) => ({ ...route, visit: last.visit + 1 })));

  const view = (
    <FaultBoundary key={visit}>{createElement(VIEWS.get(screen)!, { person })}</FaultBoundary>
  );
  return (
    <NavigationContext value={navigate}>
      {/* The public faces the station screen, so nothing on it leads to another. */}
      {screen === 'gate' ? (
        view
      ) : (
        <div className={classes.desk}>
          <Sidebar screens={screens} current={screen} />
          <main className={classes.main}>
            {/* Reminders wait on the first screen, and take no room from a capture. */}
            {screen === 'people' && !person && (
              <>
                <BackupReminder maw={1280} mx="auto" mb="md" />
                <AgeWarning maw={1280} mx="auto" mb="md" />
              </>
            )}
            {view}
          </main>
        </div>
      )}
    </NavigationContext>
  );
}
