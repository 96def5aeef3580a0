import { DirectionContext, MantineProvider, mergeThemeOverrides } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import type { Preferences } from '../../shared/contract/shell.ts';
import { formatMessage } from '../../shared/messages/index.ts';
import { call } from '../bridge.ts';
import { PreferencesContext } from '../hooks/preferences.ts';
import { styleNonce } from './content-policy.ts';
import { cssVariables, theme } from './theme.ts';

// The computer is usually offline, and nothing outlives the screen that asked for it.
const CALL_DEFAULTS = { networkMode: 'always', retry: false, gcTime: 0 } as const;
const client = new QueryClient({
  defaultOptions: {
    queries: { ...CALL_DEFAULTS, refetchOnWindowFocus: false },
    mutations: CALL_DEFAULTS,
  },
});

const ignore = (): void => undefined;

interface Props {
  saved: Preferences;
  children: ReactNode;
}

export function Providers({ saved, children }: Props): ReactNode {
  const [preferences, setPreferences] = useState(saved);
  const { language } = preferences;
  const dir = language === 'ar' ? 'rtl' : 'ltr';
  const systemScheme = useColorScheme('light', { getInitialValueInEffect: false });

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir });
  }, [language, dir]);

  const labelledTheme = useMemo(() => {
    const closeButtonProps = { 'aria-label': formatMessage(language, 'common.close') };
    return mergeThemeOverrides(theme, {
      components: {
        Modal: { defaultProps: { centered: true, padding: 'lg', closeButtonProps } },
        Notification: { defaultProps: { withBorder: true, role: 'status', closeButtonProps } },
      },
    });
  }, [language]);

  function change(changes: Partial<Preferences>): void {
    const changed = { ...preferences, ...changes };
    setPreferences(changed);
    void call('shell.setPreferences', changed);
  }

  return (
    <PreferencesContext value={{ ...preferences, change }}>
      <DirectionContext value={{ dir, setDirection: ignore, toggleDirection: ignore }}>
        <MantineProvider
          theme={labelledTheme}
          cssVariablesResolver={cssVariables}
          forceColorScheme={preferences.theme === 'auto' ? systemScheme : preferences.theme}
          getStyleNonce={() => styleNonce}
        >
          <QueryClientProvider client={client}>{children}</QueryClientProvider>
        </MantineProvider>
      </DirectionContext>
    </PreferencesContext>
  );
}
