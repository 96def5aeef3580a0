import type { UseQueryResult } from '@tanstack/react-query';
import type { SensorList } from '../../shared/sensors.ts';
import { useCall } from '../hooks/calls.ts';

const LOOK_AGAIN_MS = 2000;

/** The sensors, following plugging and unplugging. */
export function useSensors(): UseQueryResult<SensorList> {
  return useCall('sensors.list', {}, { refetchInterval: LOOK_AGAIN_MS });
}
