import {
  createCipheriv,
  createDecipheriv,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hash,
  hkdfSync,
  randomBytes,
  sign,
  verify,
} from 'node:crypto';
import { json } from 'node:stream/consumers';
import { Decrypter, Encrypter } from 'age-encryption';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Binary values are kept as base64url text wherever they sit in JSON. */
export const toText = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64url');
export const fromText = (text: string): Buffer<ArrayBuffer> => Buffer.from(text, 'base64url');

export const randomKey = (): string => toText(randomBytes(32));
export const digest = (data: string | Uint8Array): string => hash('sha256', data, 'base64url');

/** HKDF-SHA-256, for a second use of a key. */
export const subkey = (key: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', fromText(key), '', `veilmark ${purpose}`, 32));

/** AES-256-GCM of a JSON value. */
export function encrypt(key: Uint8Array, value: unknown): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, nonce);
  return toText(
    Buffer.concat([
      nonce,
      cipher.update(JSON.stringify(value)),
      cipher.final(),
      cipher.getAuthTag(),
    ]),
  );
}

/** Null under a wrong key, or if the box was altered. */
export function decrypt<Value>(key: Uint8Array, box: string): Value | null {
  const bytes = fromText(box);
  try {
    const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    const plain = Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]);
    return JSON.parse(plain.toString()) as Value;
  } catch {
    return null;
  }
}

/** Encrypts a JSON value to an age (X25519) public key. */
export async function seal(publicKey: string, value: unknown): Promise<string> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(publicKey);
  return toText(await encrypter.encrypt(JSON.stringify(value)));
}

export async function unseal<Value>(privateKey: string, box: string): Promise<Value> {
  const decrypter = new Decrypter();
  decrypter.addIdentity(privateKey);
  // Given bytes, the library would load Node's whole HTTP client to read its own stream.
  return (await json(await decrypter.decrypt(new Blob([fromText(box)]).stream()))) as Value;
}

/** Ed25519. */
export interface SigningKeys {
  publicKey: string;
  privateKey: string;
}

const ED25519 = { kty: 'OKP', crv: 'Ed25519' };

export function newSigningKeys(): SigningKeys {
  const { x, d } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  return { publicKey: x!, privateKey: d! };
}

/** The purpose is signed too, so a signature made for one use is worthless for another. */
export function signText(keys: SigningKeys, purpose: string, text: string): string {
  const key = createPrivateKey({
    format: 'jwk',
    key: { ...ED25519, x: keys.publicKey, d: keys.privateKey },
  });
  return toText(sign(null, Buffer.from(`veilmark ${purpose}\n${text}`), key));
}

export function isSignedBy(
  publicKey: string,
  purpose: string,
  text: string,
  signature: string,
): boolean {
  const key = createPublicKey({ format: 'jwk', key: { ...ED25519, x: publicKey } });
  return verify(null, Buffer.from(`veilmark ${purpose}\n${text}`), key, fromText(signature));
}
