import { createHash, hash, randomInt } from 'node:crypto';
import { z } from 'zod';
import { type ErrorCode, VeilmarkError } from '../../../shared/errors.ts';
import type { Frame } from '../sensor.ts';
import { ask } from './service.ts';
import { readSigned } from './signed.ts';

export type Side = 'Left' | 'Right';

/** One device of a service, and which of its cameras to use. */
export interface Target {
  port: number;
  deviceId: string;
  deviceSubId: number;
  env: string;
  side: Side;
  /** The pinned fingerprint. */
  certificate: string | null;
}

export const SUB_ID = { unknown: 0, Left: 1, Right: 2, both: 3 };
export const CHAIN_START = hash('sha256', '').toUpperCase();

/** How long the device may wait for a good eye before it sends its best, or nothing. */
const DEVICE_TIMEOUT_MS = 4000;
const GRACE_MS = 4000;
const REQUESTED_SCORE = 60;

const NOTHING_PRESENTED = ['101', '102', '701'];
const FAULTS = new Map<string, ErrorCode>([
  ['100', 'sensor-unregistered'],
  ['106', 'sensor-unplugged'],
  ['110', 'sensor-not-ready'],
  ['111', 'sensor-busy'],
  ['703', 'sensor-busy'],
]);

// The 2020 draft's `errorcode`, `L_IRIS`, `R_IRIS` and `registrationId` are still met in replies.
const code = z.union([z.string().max(16), z.int().transform(String)]).nullish();
const Status = z.object({ errorCode: code, errorcode: code }).nullish();
const Entry = z.object({ data: z.string().nullish(), hash: z.string().nullish(), error: Status });
const Reply = z.object({ biometrics: z.array(Entry).max(2).default([]), error: Status });
const Data = z.object({
  bioSubType: z.string().nullish(),
  bioValue: z.string(),
  transactionId: z.string().optional(),
  registrationId: z.string().optional(),
});
const SIDE_NAMES = { Left: ['Left', 'L_IRIS'], Right: ['Right', 'R_IRIS'] };

const otherSide = (side: Side): Side => (side === 'Left' ? 'Right' : 'Left');

/** Throws for a fault, and is false when the device merely saw no eye. */
function sawEye(status: z.output<typeof Status>): boolean {
  const reason = status?.errorCode || status?.errorcode || '0';
  if (reason === '0' || NOTHING_PRESENTED.includes(reason)) return reason === '0';
  throw new VeilmarkError(FAULTS.get(reason) ?? 'sensor-refused', { reason });
}

export function nextInChain(previous: string, record: Uint8Array): string {
  const link = createHash('sha256').update(previous, 'hex');
  return link
    .update(hash('sha256', record, 'buffer'))
    .digest('hex')
    .toUpperCase();
}

function captureRequest(target: Target, transactionId: string, previousHash: string): object {
  const { deviceId, deviceSubId, env, side } = target;
  const both = deviceSubId === SUB_ID.both;
  const bio = {
    type: 'Iris',
    count: both ? 2 : 1,
    bioSubType: both ? ['Left', 'Right'] : [side],
    exception: [],
    requestedScore: REQUESTED_SCORE,
    deviceId,
    deviceSubId,
    previousHash,
  };
  return {
    env,
    purpose: 'Registration',
    specVersion: '0.9.5',
    timeout: DEVICE_TIMEOUT_MS,
    captureTime: new Date().toISOString().replace(/\.\d+/, ''),
    transactionId,
    bio: [bio],
    customOpts: null,
  };
}

/** Asks for one capture, and believes only what the pinned key signed for this very request. */
export async function capture(
  target: Target,
  previousHash: string,
  signal: AbortSignal,
): Promise<{ frame: Frame; chain: string }> {
  const transactionId = String(randomInt(1e9, 1e10));
  const body = captureRequest(target, transactionId, previousHash);
  const call = { port: target.port, method: 'RCAPTURE', body, signal } as const;
  const reply = await ask(call, Reply, DEVICE_TIMEOUT_MS + GRACE_MS);
  if (sawEye(reply.error) && reply.biometrics.length === 0) {
    throw new VeilmarkError('sensor-protocol');
  }

  let frame: Frame = { kind: 'absent' };
  let chain = previousHash;
  for (const entry of reply.biometrics.filter(({ error }) => sawEye(error))) {
    const { payload, signer } = await readSigned(entry.data ?? '', Data);
    if (signer.fingerprint256 !== target.certificate) throw new VeilmarkError('sensor-certificate');
    const encoded = new Uint8Array(Buffer.from(payload.bioValue, 'base64url'));
    chain = nextInChain(chain, encoded);
    const answers = payload.transactionId ?? payload.registrationId;
    if (answers !== transactionId || entry.hash?.toUpperCase() !== chain) {
      throw new VeilmarkError('sensor-signature');
    }

    const shows = (side: Side): boolean => SIDE_NAMES[side].includes(payload.bioSubType ?? '');
    const both = target.deviceSubId === SUB_ID.both;
    if (both ? shows(target.side) : !shows(otherSide(target.side))) {
      frame = { kind: 'still', sample: { encoded } };
    } else if (!both) throw new VeilmarkError('sensor-other-eye');
  }
  return { frame, chain };
}
