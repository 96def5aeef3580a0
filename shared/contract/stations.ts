import type { Calls } from './call.ts';

export const stationCalls = {} as const satisfies Calls;
