import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type ErrorCode, VeilmarkError } from '../../../shared/errors.ts';
import type { PortRange } from '../../../shared/sensors.ts';
import type { Sensor, StreamRequest } from '../sensor.ts';
import { capture, CHAIN_START, SUB_ID, type Target } from './capture.ts';
import { previewParts } from './preview.ts';
import { ask, open, parseJson } from './service.ts';
import { readSigned } from './signed.ts';

const DISCOVERY_TIMEOUT_MS = 3000;
const PAUSE_MS = 100;
const MAX_DEVICES = 16;

const text = z
  .string()
  .max(200)
  .transform((value) => value.replace(/\p{C}/gu, ''));
const deviceId = z.union([z.string().max(200), z.int().transform(String)]);
const Discovered = z.array(z.object({ deviceId: deviceId.nullish() })).max(MAX_DEVICES);
const InfoReply = z.array(z.object({ deviceInfo: z.string().nullish() })).max(MAX_DEVICES);
const DeviceInfo = z.object({
  deviceId,
  deviceSubId: z.array(z.coerce.number()),
  deviceStatus: z.string(),
  digitalId: z.string(),
  purpose: z.string().nullish(),
  env: text.default('Production'),
});
const DigitalId = z.object({ serialNo: text, make: text, model: text, type: z.string() });
type DeviceInfo = z.output<typeof DeviceInfo>;

/** The middle of a JWS, or the whole of the bare base64url that unregistered devices send. */
function unsignedPayload(token: string): Buffer {
  return Buffer.from(token.split('.')[1] ?? token, 'base64url');
}

function problemOf({ deviceStatus, purpose }: DeviceInfo, signed: boolean): ErrorCode | null {
  if (!signed || deviceStatus === 'Not Registered') return 'sensor-unregistered';
  if (purpose !== 'Registration') return 'sensor-auth-only';
  return deviceStatus === 'Not Ready' ? 'sensor-not-ready' : null;
}

async function showPreview(target: Target, { signal, deliver }: StreamRequest): Promise<void> {
  const body = { deviceId: target.deviceId, deviceSubId: target.deviceSubId };
  const response = await open({ port: target.port, method: 'STREAM', body, signal });
  for await (const encoded of previewParts(response)) {
    deliver({ kind: 'preview', sample: { encoded } });
  }
}

async function stream(port: number, info: DeviceInfo, request: StreamRequest): Promise<void> {
  const side = request.site === 'left-eye' ? 'Left' : 'Right';
  const offered = [SUB_ID[side], SUB_ID.both].find((subId) => info.deviceSubId.includes(subId));
  const target: Target = {
    port,
    deviceId: info.deviceId,
    deviceSubId: offered ?? SUB_ID.unknown,
    env: info.env,
    side,
    certificate: request.setup.certificate,
  };

  for (let chain = CHAIN_START; ; await sleep(PAUSE_MS, null, { signal: request.signal })) {
    // Services end the preview with each capture, and one that has none can still capture.
    const captured = new AbortController();
    const signal = AbortSignal.any([request.signal, captured.signal]);
    const preview = showPreview(target, { ...request, signal }).catch(() => {});
    try {
      const result = await capture(target, chain, request.signal);
      chain = result.chain;
      request.deliver(result.frame);
    } finally {
      captured.abort();
      await preview;
    }
  }
}

async function describe(port: number, token: string): Promise<Sensor[]> {
  const signer = token.includes('.') ? (await readSigned(token, z.unknown())).signer : null;
  const info = parseJson(DeviceInfo, unsignedPayload(token));
  const { serialNo, make, model, type } = parseJson(DigitalId, unsignedPayload(info.digitalId));
  if (type !== 'Iris' && type !== 'IIR') return [];

  const problem = problemOf(info, signer !== null);
  const sensor: Sensor = {
    identity: {
      id: `sbi:${serialNo}`,
      driver: 'sbi',
      name: `${make} ${model}`,
      modality: 'iris',
      certificate: signer && {
        fingerprint: signer.fingerprint256,
        subject: (signer.subject ?? '').replaceAll('\n', ', '),
      },
      problem: problem && { code: problem, values: {} },
    },
    stream: (request) =>
      problem ? Promise.reject(new VeilmarkError(problem)) : stream(port, info, request),
  };
  return [sensor];
}

async function sensorsAt(port: number): Promise<Sensor[]> {
  const { signal } = new AbortController();
  const discovery = { port, method: 'MOSIPDISC', body: { type: 'Iris' }, signal } as const;
  const found = await ask(discovery, Discovered, DISCOVERY_TIMEOUT_MS);
  if (!found.some((device) => device.deviceId)) return [];
  const infos = await ask({ port, method: 'MOSIPDINFO', signal }, InfoReply, DISCOVERY_TIMEOUT_MS);
  return fulfilled(infos.map(({ deviceInfo }) => describe(port, deviceInfo ?? '')));
}

/** Most ports are closed or another program's, and neither is a fault. */
async function fulfilled(searches: Promise<Sensor[]>[]): Promise<Sensor[]> {
  const results = await Promise.allSettled(searches);
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

/** The iris scanners that MOSIP SBI 0.9.5 services offer on these loopback ports. */
export function sbiSensors({ first, last }: PortRange): Promise<Sensor[]> {
  return fulfilled(Array.from({ length: last - first + 1 }, (_, step) => sensorsAt(first + step)));
}
