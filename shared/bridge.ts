import type { AppEvent, CallName } from './contract/index.ts';
import type { Reply } from './contract/shell.ts';

export const CALL_CHANNEL = 'veilmark:call';
export const EVENT_CHANNEL = 'veilmark:event';

/** All that the window can reach outside its sandbox. */
export interface Bridge {
  call: (name: CallName, input: unknown) => Promise<Reply>;
  /** Returns the function that stops listening. */
  listen: (listener: (event: AppEvent) => void) => () => void;
}
