import { app, dialog } from 'electron';
import type { AppEvent } from '../../shared/contract/index.ts';
import type { LockCause } from '../../shared/contract/shell.ts';
import { formatMessage } from '../../shared/messages/index.ts';
import { AutoLock } from './auto-lock.ts';
import { host } from './host.ts';
import { answerCalls, sendEvent } from './ipc.ts';
import { readPreferences } from './preferences.ts';
import { Router } from './router.ts';
import { SessionLink } from './session-link.ts';
import { createWindow, loadPage } from './window.ts';

/** Ties one window to one registry, for the life of the application. */
export async function runDesk(folder: string): Promise<void> {
  // The session's thread loads while Chromium starts.
  const session = new SessionLink({
    folder,
    host,
    emit: (event) => void started.then(() => emit(event)),
    onCrash: () => void started.then(() => reload('crash')),
  });
  const started = app.whenReady();
  await started;

  const window = createWindow();
  const router = new Router(session, window, emit);
  const autoLock = new AutoLock(session, window.webContents, lock);
  let lockCause: LockCause | undefined;

  function emit(event: AppEvent): void {
    if (window.isDestroyed()) return;
    if (event.type === 'progress') autoLock.noteActivity();
    if (event.type === 'locked') reload(lockCause);
    else sendEvent(window, event);
  }

  /** A fresh page holds no name or image from before the lock. */
  function reload(cause?: LockCause): void {
    lockCause = undefined;
    router.reset();
    if (!window.isDestroyed()) loadPage(window, cause);
  }

  async function lock(cause: LockCause): Promise<void> {
    lockCause = cause;
    await session.call('session.lock', {});
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'launch-failed') {
      dialog.showErrorBox('Veilmark', formatMessage(readPreferences().language, 'window.no-page'));
      app.quit();
    } else if (reason !== 'clean-exit') {
      void session.close().then(() => reload('crash'));
    }
  });
  window.on('closed', () => void session.close().finally(() => app.exit()));
  // Left alone, Electron would quit before the registry is closed.
  app.on('will-quit', (event) => event.preventDefault());
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });

  answerCalls(window, (name, input) => router.answer(name, input));
  loadPage(window);
}
