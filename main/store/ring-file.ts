import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { VeilmarkError } from '../../shared/errors.ts';
import { REGISTRY_KINDS, ROLES } from '../../shared/roles.ts';
import { foldId } from '../../shared/text.ts';
import { wrapSchema } from './accounts.ts';
import { digest, isSignedBy } from './crypto.ts';

export const RING_FORMAT = 1;

const bodySchema = z.object({
  /** The registry's own. */
  id: z.uuid(),
  kind: z.enum(REGISTRY_KINDS),
  demo: z.boolean(),
  /** The database holds the same number, which tells after a crash which ring is its own. */
  version: z.int(),
  signingKey: z.string(),
  /** The main desk's signature of `signingKey`, for accounts that pin the main desk's key. */
  endorsement: z.string().nullable(),
  holders: z.array(
    z.object({
      id: z.uuid(),
      role: z.enum([...ROLES, 'recovery']),
      nameTag: z.string(),
      publicKey: z.string(),
      /** The storage keys, sealed to `publicKey`. */
      grant: z.string(),
    }),
  ),
  secrets: z.string(),
});

// The wraps are outside the signature so that an auditor, who cannot sign, can change theirs.
const fileSchema = z.object({
  format: z.literal(RING_FORMAT),
  body: bodySchema,
  signature: z.string(),
  wraps: z.record(z.string(), wrapSchema),
});

export type RingFile = z.infer<typeof fileSchema>;
export type RingBody = RingFile['body'];
export type Holder = RingBody['holders'][number];

/** Operators are found by this, so that the file names nobody. */
export const nameTag = (registryId: string, name: string): string =>
  digest(`${registryId} ${foldId(name)}`);

/** The text that is signed, with its fields in the schema's order. */
export const signedText = (body: RingBody): string => JSON.stringify(bodySchema.parse(body));

export function parseRingFile(text: string): RingFile {
  try {
    const json = JSON.parse(text) as { format: number };
    if (json.format > RING_FORMAT) throw new VeilmarkError('registry-newer');
    const file = fileSchema.parse(json);
    // Only a passphrase tells whose key that is, but this already tells damage from a wrong one.
    if (isSignedBy(file.body.signingKey, 'key ring', signedText(file.body), file.signature))
      return file;
    throw new VeilmarkError('registry-damaged');
  } catch (error) {
    throw error instanceof VeilmarkError ? error : new VeilmarkError('registry-damaged');
  }
}

export function readRingFile(file: string): RingFile | null {
  return existsSync(file) ? parseRingFile(readFileSync(file, 'utf8')) : null;
}
