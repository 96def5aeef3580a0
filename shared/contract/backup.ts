import type { Calls } from './call.ts';

export const backupCalls = {} as const satisfies Calls;
