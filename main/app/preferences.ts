// Language and theme are needed before unlocking, so they live outside the registry.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, nativeTheme } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { type Preferences, preferencesSchema } from '../../shared/contract/shell.ts';

const file = (): string => join(app.getPath('userData'), 'preferences.json');

export function readPreferences(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    const [system = ''] = app.getPreferredSystemLanguages();
    return { language: /^ar\b/.test(system) ? 'ar' : 'en', theme: 'auto' };
  }
}

export function applyTheme({ theme }: Preferences): void {
  nativeTheme.themeSource = theme === 'auto' ? 'system' : theme;
}

export async function savePreferences(preferences: Preferences): Promise<void> {
  applyTheme(preferences);
  await writeFileAtomic(file(), JSON.stringify(preferences));
}
