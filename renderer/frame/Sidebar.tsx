import { Group, NavLink, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ScreenName, useNavigate } from '../hooks/navigation.ts';
import { useText } from '../hooks/text.ts';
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

  return (
    <nav className={classes.sidebar} aria-label={t('frame.screens')}>
      <Group px="xs" pb={4}>
        <Logo />
      </Group>
      <div className={classes.links}>
        {SECTIONS.filter((section) => bySection[section]).map((section) => (
          <div key={section}>
            <Text className={classes.section}>{t(`nav-section.${section}`)}</Text>
            {bySection[section]!.map(({ name, icon: Icon }) => (
              <NavLink
                key={name}
                component="button"
                className={classes.link}
                label={t(`nav.${name}`)}
                leftSection={<Icon size={18} />}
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
