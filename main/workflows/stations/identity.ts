import { hash } from 'node:crypto';
import { base32crockford, bech32 } from '@scure/base';
import { identityToRecipient } from 'age-encryption';
import { z } from 'zod';
import { VeilmarkError } from '../../../shared/errors.ts';
import { foldId } from '../../../shared/text.ts';
import { fromText } from '../../store/crypto.ts';
import { plainSecret } from '../../store/printed-secret.ts';
import type { Registry } from '../../store/registry.ts';

const CODE_BYTES = 15;

export const publicKeysSchema = z.object({
  /** Ed25519. It also names a desk or station in files. */
  signingKey: z.base64url().length(43),
  /** age's form of an X25519 key. */
  recipient: z
    .string()
    .length(62)
    .refine((text) => (bech32.decodeUnsafe(text) || undefined)?.prefix === 'age'),
});
export type PublicKeys = z.infer<typeof publicKeysSchema>;

export function ageIdentityOf({ ring }: Registry): string {
  return bech32
    .encodeFromBytes('age-secret-key-', fromText(ring.secrets.exchangeKey))
    .toUpperCase();
}

export async function publicKeysOf(registry: Registry): Promise<PublicKeys> {
  const recipient = await identityToRecipient(ageIdentityOf(registry));
  return { signingKey: registry.ring.body.signingKey, recipient };
}

/** 120 bits of the keys' hash, in six groups of four. */
export function codeOf({ signingKey, recipient }: PublicKeys): string {
  const bits = hash('sha256', `veilmark code\n${signingKey} ${recipient}`, 'buffer');
  return base32crockford.encode(bits.subarray(0, CODE_BYTES)).replace(/.{4}(?=.)/g, '$&-');
}

export const ownCode = async (registry: Registry): Promise<string> =>
  codeOf(await publicKeysOf(registry));

export function requireCode(keys: PublicKeys, typed: string): void {
  if (plainSecret(foldId(typed)) !== plainSecret(codeOf(keys)))
    throw new VeilmarkError('code-wrong');
}
