import { createHash } from 'node:crypto';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import { formatMessage } from '../../shared/messages/index.ts';
import { defaultRegistryFolder } from '../workflows/folder.ts';
import { runDesk } from './desk.ts';
import { readPreferences } from './preferences.ts';
import { registerScheme } from './protocol.ts';
import { hardenApplication } from './security.ts';

function registryFolder(): string {
  // Not strict: Chromium's own switches are on this command line too.
  const { registry } = parseArgs({
    args: process.argv.slice(1),
    options: { registry: { type: 'string' } },
    strict: false,
  }).values;
  const chosen = typeof registry === 'string' ? registry : process.env.VEILMARK_REGISTRY;
  return resolve(chosen || defaultRegistryFolder());
}

const folder = registryFolder();

// Electron allows one instance for each profile, so each registry gets a profile of its own.
const profile = createHash('sha256').update(folder).digest('hex').slice(0, 16);
app.setPath('userData', join(app.getPath('appData'), 'veilmark-windows', profile));

if (app.requestSingleInstanceLock()) {
  hardenApplication();
  registerScheme();
  void runDesk(folder);
} else {
  console.error(formatMessage(readPreferences().language, 'window.already-open', { folder }));
  app.exit(2);
}
