import { createContext, use } from 'react';
import type { Preferences } from '../../shared/contract/shell.ts';

type PreferencesState = Preferences & { change: (changes: Partial<Preferences>) => void };

export const PreferencesContext = createContext<PreferencesState | null>(null);

export function usePreferences(): PreferencesState {
  return use(PreferencesContext)!;
}
