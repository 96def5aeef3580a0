import { Badge, Group, NavLink, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useCall } from '../hooks/calls.ts';
import { type ScreenName, useNavigate } from '../hooks/navigation.ts';
import { useCan, useSession } from '../hooks/session.ts';
import { useText } from '../hooks/text.ts';
import { useLinkStatus } from '../station/link-status.ts';
import { AccountMenu } from './AccountMenu.tsx';
import classes from './frame.module.css';
import { Logo } from './Logo.tsx';
import { type Screen, SECTIONS } from './screens.ts';

interface Props {
  screens: Screen[];
  current: ScreenName;
}

export function Sidebar({ screens, current }: Props): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const bySection = Object.groupBy(screens, ({ section }) => section);
  const { kind } = useSession();
  const waiting: Partial<Record<ScreenName, number>> = {
    branches: useCall('queue.list', useCan()('queue.list') ? {} : null).data?.queue.length,
    link: useLinkStatus().data?.unsent,
  };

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
    <nav className={classes.sidebar} aria-label={t('frame.screens')}>
      <Group px="xs" pb={4}>
        <Logo />
      </Group>
      <div className={classes.links}>
        {SECTIONS.filter((section) => bySection[section]).map((section) => (
          <div key={section}>
            <Text className={classes.section}>{t(`nav-section.${section}`, { kind })}</Text>
            {bySection[section]!.map(({ name, icon: Icon }) => (
              <NavLink
                key={name}
                component="button"
                className={classes.link}
                label={t(`nav.${name}`)}
                leftSection={<Icon size={18} />}
                rightSection={
                  !!waiting[name] && (
                    <Badge color="yellow" component="span" aria-hidden>
                      {t.number(waiting[name])}
                    </Badge>
                  )
                }
                aria-current={name === current ? 'page' : undefined}
                onClick={() => navigate({ screen: name })}
              />
            ))}
          </div>
        ))}
      </div>
      <AccountMenu />
    </nav>
  );
}
