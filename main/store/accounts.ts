import { randomBytes, randomUUID, scrypt } from 'node:crypto';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { z } from 'zod';
import { type Operator, ROLES } from '../../shared/roles.ts';
import { decrypt, encrypt, fromText, toText } from './crypto.ts';

/** scrypt's N, as a power of two, at OWASP's strength (with r = 8 and p = 1). */
export const PASSPHRASE_COST = 17;

export const wrapSchema = z.object({
  cost: z.int().min(1).max(20),
  salt: z.string(),
  box: z.string(),
});
/** An account's private key under its passphrase. */
export type Wrap = z.infer<typeof wrapSchema>;

export const accountSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  role: z.enum(ROLES),
  publicKey: z.string(),
  wrap: wrapSchema,
});
/** Holds no secret, so a desk can send it to a station. */
export type Account = z.infer<typeof accountSchema>;

export interface Unwrapped {
  privateKey: string;
  /** The signing key that this account trusts, out of reach of whoever edits the files. */
  pinnedKey: string;
}

function stretch(passphrase: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: 2 ** cost, r: 8, p: 1, maxmem: 2 ** (cost + 11) + 2 ** 20 };
  return new Promise((resolve, reject) => {
    scrypt(passphrase.normalize('NFKC'), fromText(salt), 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function wrap(contents: Unwrapped, passphrase: string, cost: number): Promise<Wrap> {
  const salt = toText(randomBytes(16));
  return { cost, salt, box: encrypt(await stretch(passphrase, salt, cost), contents) };
}

/** Null if the passphrase is wrong. */
export async function unwrap(
  { cost, salt, box }: Wrap,
  passphrase: string,
): Promise<Unwrapped | null> {
  return decrypt<Unwrapped>(await stretch(passphrase, salt, cost), box);
}

export async function newAccount(
  { id = randomUUID(), name, role }: Omit<Operator, 'id'> & { id?: string },
  passphrase: string,
  pinnedKey: string,
  cost: number,
): Promise<Account> {
  const privateKey = await generateX25519Identity();
  const publicKey = await identityToRecipient(privateKey);
  return {
    id,
    name,
    role,
    publicKey,
    wrap: await wrap({ privateKey, pinnedKey }, passphrase, cost),
  };
}
