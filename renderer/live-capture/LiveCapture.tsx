import type { ReactNode } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';

interface Props {
  site: Site;
  /** The ID of the person in front of the sensor, if it is known. */
  person?: string;
  /** Called for each sample, for as long as this is drawn. */
  onCapture: (capture: HeldCapture) => void;
  /** Drawn instead when no sensor can capture this site. */
  fallback?: ReactNode;
}

export function LiveCapture({ fallback }: Props): ReactNode {
  return fallback;
}
