import { ActionIcon, Menu } from '@mantine/core';
import { IconCheck, IconLanguage } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { THEMES } from '../../shared/contract/shell.ts';
import { formatMessage, LANGUAGES } from '../../shared/messages/index.ts';
import { usePreferences } from '../hooks/preferences.ts';
import { useText } from '../hooks/text.ts';

const tick = (chosen: boolean): ReactNode => (
  <IconCheck size={16} visibility={chosen ? 'visible' : 'hidden'} />
);

export function PreferencesMenu(): ReactNode {
  const t = useText();
  const preferences = usePreferences();
  return (
    <Menu width={220} shadow="md">
      <Menu.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          size="lg"
          aria-label={t('frame.preferences')}
          title={t('frame.preferences')}
        >
          <IconLanguage size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {LANGUAGES.map((language) => (
          <Menu.Item
            key={language}
            lang={language}
            leftSection={tick(language === preferences.language)}
            onClick={() => preferences.change({ language })}
          >
            {formatMessage(language, 'frame.own-language')}
          </Menu.Item>
        ))}
        <Menu.Divider />
        {THEMES.map((theme) => (
          <Menu.Item
            key={theme}
            leftSection={tick(theme === preferences.theme)}
            onClick={() => preferences.change({ theme })}
          >
            {t(`theme.${theme}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
