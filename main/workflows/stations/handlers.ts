import type { stationCalls } from '../../../shared/contract/stations.ts';
import type { Handlers } from '../handlers.ts';

export const stationHandlers: Handlers<typeof stationCalls> = {};
