import type { Calls } from './call.ts';

export const sensorCalls = {} as const satisfies Calls;

export type SensorEvent = never;
