import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { ZodType } from 'zod';
import { VeilmarkError } from '../../../shared/errors.ts';

/** The only host ever spoken to. A service's own `callbackId` and redirects are not followed. */
const LOOPBACK = '127.0.0.1';
const MAX_REPLY_BYTES = 8 << 20;

const PATHS = {
  MOSIPDISC: '/device',
  MOSIPDINFO: '/info',
  STREAM: '/stream',
  RCAPTURE: '/capture',
};

export interface Call {
  port: number;
  method: keyof typeof PATHS;
  body?: object;
  signal: AbortSignal;
}

export async function open({ port, method, body, signal }: Call): Promise<IncomingMessage> {
  const text = body ? JSON.stringify(body) : '';
  const headers = {
    EXT: 'Veilmark',
    'Content-Type': 'application/json',
    'Content-Length': Buffer.byteLength(text),
  };
  const path = PATHS[method];
  const outgoing = request({ host: LOOPBACK, port, method, path, headers, signal, agent: false });
  // Once the response has begun, a fault shows in reading it.
  outgoing.on('error', () => {});
  return (await once(outgoing.end(text), 'response', { signal }))[0] as IncomingMessage;
}

export function parseJson<Reply>(schema: ZodType<Reply>, bytes: Uint8Array): Reply {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (cause) {
    throw new VeilmarkError('sensor-protocol', {}, { cause });
  }
}

/** The HTTP status is not looked at: services send their error replies under several. */
export async function ask<Reply>(
  call: Call,
  schema: ZodType<Reply>,
  timeoutMs: number,
): Promise<Reply> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const response = await open({ ...call, signal: AbortSignal.any([call.signal, timeout]) });
    for await (const chunk of response as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    throw new VeilmarkError(timeout.aborted ? 'sensor-silent' : 'sensor-service', {}, { cause });
  }
  return parseJson(schema, Buffer.concat(chunks));
}
