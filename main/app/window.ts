import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import type { LockCause } from '../../shared/contract/shell.ts';
import { applyTheme, readPreferences } from './preferences.ts';
import { ORIGIN, servePage } from './protocol.ts';
import { SANDBOXED } from './security.ts';

/** Hidden where the system allows: it is there for its shortcuts. */
function setMenu(): void {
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
}

export function createWindow(): BrowserWindow {
  applyTheme(readPreferences());
  setMenu();
  const window = new BrowserWindow({
    title: 'Veilmark',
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
  window.setMenuBarVisibility(false);
  servePage(window.webContents.session);
  return window;
}

export function loadPage(window: BrowserWindow, cause?: LockCause): void {
  // A load fails only when a later one replaces it, or its process dies, which is handled.
  window.loadURL(`${ORIGIN}/${cause ? `?locked=${cause}` : ''}`).catch(() => undefined);
}
