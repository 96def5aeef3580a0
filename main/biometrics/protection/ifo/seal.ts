import { createCipheriv, createHmac } from 'node:crypto';
import { NONCE_BYTES } from './padded-format.ts';

const KEY_BYTES = 32;
const BLOCK_BYTES = 16;

export const SEAL_KEY_BYTES = 2 * KEY_BYTES;

function applyKeystream(keys: Uint8Array, nonce: Uint8Array, data: Uint8Array): Buffer {
  const counter = Buffer.concat([nonce], BLOCK_BYTES);
  return createCipheriv('aes-256-ctr', keys.subarray(KEY_BYTES), counter).update(data);
}

/**
 * Encrypts under a nonce made from the plaintext (SIV). People share a token, and this way two
 * different bodies never share a keystream, yet the result is repeatable.
 */
export function seal(keys: Uint8Array, body: Uint8Array): Buffer {
  const digest = createHmac('sha256', keys.subarray(0, KEY_BYTES)).update(body).digest();
  const nonce = digest.subarray(0, NONCE_BYTES);
  return Buffer.concat([nonce, applyKeystream(keys, nonce, body)]);
}

/**
 * Decrypts in place, and returns the body. Under other keys it is noise, which scores as chance.
 * Finding an altered template is the audit log's job.
 */
export function unseal(keys: Uint8Array, sealed: Uint8Array): Uint8Array {
  const body = sealed.subarray(NONCE_BYTES);
  const opened = applyKeystream(keys, sealed.subarray(0, NONCE_BYTES), body);
  body.set(opened);
  opened.fill(0);
  return body;
}
