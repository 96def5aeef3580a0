import { z } from 'zod';
import type { Inspection } from './capture.ts';
import { type ErrorCode, type Fault, toFault } from './errors.ts';
import type { MessageKey } from './messages/index.ts';
import { MODALITIES, type Modality } from './sites.ts';

export type DriverName = 'uvc' | 'camera' | 'sbi' | 'xg' | 'simulated';

export const TURNS = [0, 90, 180, 270] as const;

/** What an administrator decides about a sensor in approving it. */
export const SensorSetup = z.object({
  modality: z.enum(MODALITIES),
  turn: z.literal(TURNS).default(0),
  mirrored: z.boolean().default(false),
  /** This and the next two are for USB Video Class cameras. Null leaves the camera's own choice. */
  exposureMs: z.number().min(0.1).max(1000).nullable().default(null),
  gain: z.int().min(0).max(0xffff).nullable().default(null),
  /** Some grey cameras call their pixels YUY2, and so announce half their true width. */
  greyAsYuy2: z.boolean().default(false),
  /** The fingerprint of the one certificate under which an SBI device is believed. */
  certificate: z.string().max(100).nullable().default(null),
});
export type SensorSetup = z.output<typeof SensorSetup>;

const port = z.int().min(1024).max(0xffff);
export const MAX_SBI_PORTS = 100;

/** The loopback ports on which SBI services are looked for. */
export const PortRange = z
  .object({ first: port, last: port })
  .refine(({ first, last }) => first <= last && last - first < MAX_SBI_PORTS, {
    error: `a rising range of at most ${MAX_SBI_PORTS} ports`,
  });
export type PortRange = z.output<typeof PortRange>;

export const STANDARD_SBI_PORTS: PortRange = { first: 4501, last: 4600 };

/** What a driver knows of an attached device. */
export interface SensorIdentity {
  /** The driver's name, a colon, and whatever stays the same when the device is plugged in again. */
  id: string;
  driver: DriverName;
  /** The make and model, which templates record. */
  name: string;
  /** Null for a camera, which could be looking at either. */
  modality: Modality | null;
  certificate: { fingerprint: string; subject: string } | null;
  /** Why it cannot be used just now. */
  problem: Fault | null;
}

export interface ListedSensor extends SensorIdentity {
  attached: boolean;
  /** Null until approved. */
  setup: SensorSetup | null;
}

export function stateOf({
  attached,
  problem,
  setup,
}: ListedSensor): 'ready' | 'unapproved' | 'unplugged' | 'problem' {
  if (!attached) return 'unplugged';
  if (problem) return 'problem';
  return setup ? 'ready' : 'unapproved';
}

export interface SensorList {
  sensors: ListedSensor[];
  /** Faults of a whole driver, such as a machine with no USB bus. */
  notices: Fault[];
  /** Null while SBI discovery is off. */
  sbiPorts: PortRange | null;
}

/** What the officer sees of a live capture at one moment. */
export interface LiveView {
  /** `adjust` means that the inspection's retake reason is the advice. */
  prompt: 'present' | 'adjust' | 'hold' | 'lift' | 'frozen';
  inspection: Inspection | null;
}

/** Advice that changed with every frame could be neither read nor said. */
export const ADVICE_MS = 600;

/** What to tell the person. Its message takes the `modality`. */
export function adviceOn({ prompt, inspection }: LiveView): MessageKey {
  if (prompt === 'frozen') return 'error.sensor-frozen';
  return prompt === 'adjust' ? `retake.${inspection!.quality.retake!}` : `live.${prompt}`;
}

const PASSING: ErrorCode[] = [
  'sensor-unplugged',
  'sensor-busy',
  'sensor-silent',
  'sensor-stalled',
  'sensor-corrupt',
  'sensor-service',
  'sensor-not-ready',
  'usb-unavailable',
];
export const RETRY_MS = 1000;

/** True of a device's fault, which passes when someone sees to it, so capture is tried again. */
export const isPassing = (error: unknown): boolean => PASSING.includes(toFault(error).code);
