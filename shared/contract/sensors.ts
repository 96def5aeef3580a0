import { z } from 'zod';
import { ADMINISTRATORS, ENROLLERS, VERIFIERS } from '../roles.ts';
import { type LiveView, PortRange, type SensorList, SensorSetup } from '../sensors.ts';
import { type Calls, returns } from './call.ts';
import { captureId, nothing, personId, site } from './fields.ts';
import type { HeldCapture } from './recognition.ts';

export const CAPTURE_TIMEOUT_SECONDS = 45;
export const PILOT_VOLUNTEERS = { least: 3, usual: 5, most: 20 };

export interface PilotResult {
  /** `marginal` pairs all match, but not all with room to spare. `confused` strangers match. */
  outcome: 'passed' | 'marginal' | 'failed' | 'confused';
  /** Each volunteer's first capture against their second. */
  volunteers: { score: number; outcome: 'clear' | 'marginal' | 'no-match' }[];
  highestStranger: number;
  threshold: number;
  clearThreshold: number;
}

const sensor = z.string().min(1).max(400);
const live = z.strictObject({ live: z.uuid() });

const presentation = z.strictObject({
  sensor,
  site,
  /** Who stands at a simulated sensor. */
  subject: personId.optional(),
  /** For each sample. Null waits for ever, as a station does. */
  timeoutSeconds: z.number().min(1).max(3600).nullable().default(CAPTURE_TIMEOUT_SECONDS),
});

export const sensorCalls = {
  /** Looks afresh each time, so asking again follows plugging and unplugging. */
  'sensors.list': {
    roles: VERIFIERS,
    concurrent: true,
    input: nothing,
    output: returns<SensorList>(),
  },
  /** A `certificate` that is given must be the device's. Either way the device's is pinned. */
  'sensors.approve': {
    roles: ADMINISTRATORS,
    input: z.strictObject({ sensor, ...SensorSetup.partial({ modality: true }).shape }),
    output: returns<SensorSetup>(),
  },
  'sensors.withdraw': {
    roles: ADMINISTRATORS,
    input: z.strictObject({ sensor }),
    output: returns(),
  },
  'sensors.setSbiPorts': {
    roles: ADMINISTRATORS,
    input: z.strictObject({ ports: PortRange.nullable() }),
    output: returns(),
  },
  /** Takes two captures of each volunteer in turn, stores nothing, and wipes them. */
  'sensors.pilot': {
    roles: ENROLLERS,
    concurrent: true,
    input: z.strictObject({
      captures: z
        .array(captureId)
        .min(2 * PILOT_VOLUNTEERS.least)
        .max(2 * PILOT_VOLUNTEERS.most)
        .refine(({ length }) => length % 2 === 0, 'two for each volunteer'),
    }),
    output: returns<PilotResult>(),
  },

  /** Starts a sensor, and stops whichever was running. */
  'live.start': {
    roles: VERIFIERS,
    concurrent: true,
    input: presentation,
    output: returns<{ live: string }>(),
  },
  /** Waits for the newest frame. Asking frame by frame means that none can pile up on the way. */
  'live.next': {
    roles: VERIFIERS,
    concurrent: true,
    input: live,
    output: returns<LiveView & { capture: HeldCapture | null }>(),
  },
  /** The manual button: the next frame becomes a capture, good or poor. */
  'live.take': { roles: VERIFIERS, concurrent: true, input: live, output: returns() },
  'live.stop': { roles: VERIFIERS, concurrent: true, input: live, output: returns() },
} as const satisfies Calls;
