import type { Calls } from './call.ts';

export const labCalls = {} as const satisfies Calls;
