import type { sensorCalls } from '../../../shared/contract/sensors.ts';
import type { Handlers } from '../handlers.ts';

export const sensorHandlers: Handlers<typeof sensorCalls> = {};
