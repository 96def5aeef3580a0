import { useHotkeys } from '@mantine/hooks';
import { createElement, lazy, type ReactNode, startTransition, useState } from 'react';
import { BackupReminder } from '../backup/BackupReminder.tsx';
import { NavigationContext, type Route } from '../hooks/navigation.ts';
import { useCan } from '../hooks/session.ts';
import { FaultBoundary } from './FaultBoundary.tsx';
import classes from './frame.module.css';
import { SCREENS } from './screens.ts';
import { Sidebar } from './Sidebar.tsx';

const VIEWS = new Map(
  SCREENS.map(({ name, load }) => [name, lazy(async () => ({ default: await load() }))]),
);

export function Desk(): ReactNode {
  const can = useCan();
  const screens = SCREENS.filter(({ needs }) => can(needs));
  // Each visit starts its screen afresh, even a visit to the screen already shown.
  const [{ screen, person, visit }, setRoute] = useState<Route & { visit: number }>({
    screen: screens[0].name,
    visit: 0,
  });
  const navigate = (route: Route): void =>
    startTransition(() => setRoute((last) => ({ ...route, visit: last.visit + 1 })));

  useHotkeys(
    screens
      .slice(0, 9)
      .map(({ name }, index) => [
        `mod+Digit${index + 1}`,
        () => navigate({ screen: name }),
        { usePhysicalKeys: true },
      ]),
    [],
  );

  return (
    <NavigationContext value={navigate}>
      <div className={classes.desk}>
        <Sidebar screens={screens} current={screen} />
        <main className={classes.main}>
          <BackupReminder />
          <FaultBoundary key={visit}>{createElement(VIEWS.get(screen)!, { person })}</FaultBoundary>
        </main>
      </div>
    </NavigationContext>
  );
}
