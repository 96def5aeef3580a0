import { X509Certificate } from 'node:crypto';
import { compactVerify, decodeProtectedHeader } from 'jose';
import type { ZodType } from 'zod';
import { VeilmarkError } from '../../../shared/errors.ts';
import { parseJson } from './service.ts';

/** Checks a JWS against the certificate it carries. Whether to trust that is for the caller. */
export async function readSigned<Payload>(
  jws: string,
  schema: ZodType<Payload>,
): Promise<{ payload: Payload; signer: X509Certificate }> {
  let signer: X509Certificate;
  let payload: Uint8Array;
  try {
    signer = new X509Certificate(Buffer.from(decodeProtectedHeader(jws).x5c![0], 'base64'));
    ({ payload } = await compactVerify(jws, signer.publicKey, { algorithms: ['RS256'] }));
  } catch (cause) {
    throw new VeilmarkError('sensor-signature', {}, { cause });
  }
  return { payload: parseJson(schema, payload), signer };
}
