import { powerMonitor, type InputEvent, type WebContents } from 'electron';
import type { LockCause } from '../../shared/contract/shell.ts';
import type { SessionLink } from './session-link.ts';

const CHECK_EVERY_MS = 2000;
const MINUTE_MS = 60_000;
// Not the pointer's moves: the system sends those itself when a pop-up opens or closes over it.
const SIGNS_OF_A_PERSON = new Set<InputEvent['type']>([
  'rawKeyDown',
  'keyDown',
  'mouseDown',
  'mouseWheel',
  'touchStart',
  'gestureTapDown',
  'gestureScrollBegin',
]);

/** Locks an unattended desk. It runs in the main thread, so a hung page cannot keep it open. */
export class AutoLock {
  readonly #session: SessionLink;
  #lastActivity = performance.now();

  constructor(
    session: SessionLink,
    contents: WebContents,
    lock: (cause: LockCause) => Promise<void>,
  ) {
    this.#session = session;
    const lockIfDue = (cause: LockCause, idleMinutes = Infinity): void =>
      void this.#isDue(cause, idleMinutes)
        .then((due) => (due ? lock(cause) : undefined))
        // The calls fail only if the session locked or crashed meanwhile.
        .catch(() => undefined);

    contents.on('input-event', (_event, { type }) => {
      if (SIGNS_OF_A_PERSON.has(type)) this.noteActivity();
    });
    powerMonitor.on('suspend', () => lockIfDue('suspend'));
    powerMonitor.on('lock-screen', () => lockIfDue('idle'));
    setInterval(() => {
      const idleMinutes = (performance.now() - this.#lastActivity) / MINUTE_MS;
      if (idleMinutes >= 1) lockIfDue('idle', idleMinutes);
    }, CHECK_EVERY_MS);
  }

  noteActivity(): void {
    this.#lastActivity = performance.now();
  }

  async #isDue(cause: LockCause, idleMinutes: number): Promise<boolean> {
    const status = await this.#session.call('session.status', {});
    // Locking would discard a throwaway demo, and it holds nobody real.
    if (status.state !== 'unlocked' || status.throwaway) return false;
    if (cause === 'suspend') return true;
    if (status.kind === 'station') return false;
    return idleMinutes >= (await this.#session.call('policy.get', {})).idleLockMinutes;
  }
}
