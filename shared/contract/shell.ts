import type { Calls } from './call.ts';

/** Calls that only a window can answer, such as dialogs and printing. */
export const shellCalls = {} as const satisfies Calls;
