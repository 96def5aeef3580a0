import { join } from 'node:path';
import { app, BrowserWindow, type Event, Menu, nativeTheme } from 'electron';
import type { LockCause } from '../../shared/contract/shell.ts';
import { applyTheme, readPreferences } from './preferences.ts';
import { ORIGIN, servePage } from './protocol.ts';
import { SANDBOXED } from './security.ts';

/** Hidden where the system allows: it is there for its shortcuts. */
function setMenu(window: BrowserWindow): void {
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      { role: process.platform === 'darwin' ? 'appMenu' : 'fileMenu' },
      { role: 'editMenu' },
      {
        role: 'viewMenu',
        submenu: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }],
      },
    ]),
  );
  window.setMenuBarVisibility(false);
}

const stayOpen = (event: Event): void => event.preventDefault();

/** A kiosk fills the screen, and no shortcut or button closes it. The system still can. */
export function setKiosk(window: BrowserWindow, on: boolean): void {
  window.setKiosk(on);
  window.off('close', stayOpen);
  if (!on) return setMenu(window);
  window.on('close', stayOpen);
  Menu.setApplicationMenu(null);
}

export function createWindow(): BrowserWindow {
  applyTheme(readPreferences());
  const window = new BrowserWindow({
    title: 'Veilmark',
    icon: join(app.getAppPath(), 'packaging/icon.png'),
    width: 1280,
    height: 800,
    minWidth: 1000,
    minHeight: 640,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#12181d' : '#f4f6f7',
    webPreferences: {
      ...SANDBOXED,
      partition: 'desk',
      preload: join(app.getAppPath(), 'out/preload/bridge.cjs'),
    },
  });
  setMenu(window);
  app.on('before-quit', () => window.off('close', stayOpen));
  servePage(window.webContents.session);
  return window;
}

export function loadPage(window: BrowserWindow, cause?: LockCause): void {
  // A load fails only when a later one replaces it, or its process dies, which is handled.
  window.loadURL(`${ORIGIN}/${cause ? `?locked=${cause}` : ''}`).catch(() => undefined);
}
