import { type BrowserWindow, ipcMain } from 'electron';
import { CALL_CHANNEL, EVENT_CHANNEL } from '../../shared/bridge.ts';
import { type AppEvent, type CallName, CONTRACT } from '../../shared/contract/index.ts';
import type { Reply } from '../../shared/contract/shell.ts';
import { toFault, VeilmarkError } from '../../shared/errors.ts';
import { ORIGIN } from './protocol.ts';

const isCallName = (name: unknown): name is CallName =>
  typeof name === 'string' && Object.hasOwn(CONTRACT, name);

/** Answers the contract's calls, and only from the top frame of this window's own page. */
export function answerCalls(
  window: BrowserWindow,
  answer: (name: CallName, input: unknown) => Promise<unknown>,
): void {
  ipcMain.handle(CALL_CHANNEL, async ({ senderFrame }, name, input): Promise<Reply> => {
    try {
      const trusted = senderFrame === window.webContents.mainFrame && senderFrame.origin === ORIGIN;
      if (!trusted || !isCallName(name)) throw new VeilmarkError('call-refused');
      return { output: await answer(name, input) };
    } catch (error) {
      return { fault: toFault(error) };
    }
  });
}

export function sendEvent(window: BrowserWindow, event: AppEvent): void {
  if (!window.webContents.isCrashed()) window.webContents.send(EVENT_CHANNEL, event);
}
