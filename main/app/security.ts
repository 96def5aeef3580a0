// docs/window-security.md sets these against Electron's checklist.
import { app, type Session, type WebContents, type WebPreferences } from 'electron';
import { SCHEME } from './protocol.ts';

const SWITCHES: [name: string, value?: string][] = [
  ['host-resolver-rules', 'MAP * ~NOTFOUND'],
  ['no-proxy-server'],
  ['disable-background-networking'],
  ['disable-component-update'],
  ['disable-breakpad'],
  ['disable-http-cache'],
  ['disable-gpu-shader-disk-cache'],
  // Nothing is kept in Chromium's own stores, so it has no reason to ask for the system's keyring.
  ['password-store', 'basic'],
];
const LOCAL_PROTOCOLS = [`${SCHEME}:`, 'data:', 'blob:'];

/** For every window. Each also takes a partition without `persist:`, which stays in memory. */
export const SANDBOXED = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  webgl: false,
  spellcheck: false,
  devTools: false,
  v8CacheOptions: 'none',
} satisfies WebPreferences;

function hardenSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  // With a language set, Chromium downloads its dictionary even if nothing is checked.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.on('will-download', (event) => event.preventDefault());
  session.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !LOCAL_PROTOCOLS.some((protocol) => url.startsWith(protocol)) }),
  );
}

function hardenContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** Must run before the application is ready. */
export function hardenApplication(): void {
  for (const [name, value] of SWITCHES) app.commandLine.appendSwitch(name, value);
  // Keeps previews out of the graphics driver's memory, which locking could not clear.
  app.disableHardwareAcceleration();
  app.on('session-created', hardenSession);
  app.on('web-contents-created', (_event, contents) => hardenContents(contents));
}
