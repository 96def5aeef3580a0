import type { Sample } from '../../shared/capture.ts';
import type { SensorIdentity, SensorSetup } from '../../shared/sensors.ts';
import type { Site } from '../../shared/sites.ts';

export type Frame =
  /** One of a moving picture, from which live capture picks the best. */
  | { kind: 'video'; sample: Sample }
  /** The device's own pick of a presentation. */
  | { kind: 'still'; sample: Sample }
  /** For the screen only: it may be unsigned or drawn over. */
  | { kind: 'preview'; sample: Sample }
  /** The device says that nothing is presented. */
  | { kind: 'absent' }
  /** A frame arrived short or corrupt, and was discarded. */
  | { kind: 'damaged' };

export interface StreamRequest {
  site: Site;
  setup: SensorSetup;
  /** Who stands before the simulated sensor. */
  subject?: string;
  signal: AbortSignal;
  /** Never blocks. The frame's bytes are the receiver's to keep. */
  deliver: (frame: Frame) => void;
}

export interface Sensor {
  identity: SensorIdentity;
  /**
   * Delivers frames until the signal aborts or a VeilmarkError is thrown, and lets go of the
   * device either way before it settles. Whatever it throws after the abort is ignored.
   */
  stream(request: StreamRequest): Promise<void>;
}
