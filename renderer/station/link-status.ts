import type { UseQueryResult } from '@tanstack/react-query';
import type { LinkStatus } from '../../shared/contract/stations.ts';
import { useCall } from '../hooks/calls.ts';
import { useCan } from '../hooks/session.ts';

const MINUTE_MS = 60_000;

/** What a station or branch knows of itself. At the main desk there is never an answer. */
export function useLinkStatus(): UseQueryResult<LinkStatus> {
  const offered = useCan()('station.status');
  return useCall('station.status', offered ? {} : null, { refetchInterval: MINUTE_MS });
}
