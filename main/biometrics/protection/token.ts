import { createCipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Token } from '../types.ts';

const TOKEN_BYTES = 32;

/** HKDF of a key, the scheme, the person's issue number and, where they carry one, their card. */
export function deriveToken(
  key: Uint8Array,
  scheme: string,
  issue: number,
  card: Uint8Array = new Uint8Array(),
): Token {
  return new Uint8Array(
    hkdfSync('sha256', key, card, `veilmark token/${scheme}/${issue}`, TOKEN_BYTES),
  ) as Token;
}

/** For comparing captures that are never stored. */
export function throwawayToken(): Token {
  return new Uint8Array(randomBytes(TOKEN_BYTES)) as Token;
}

/**
 * Opens a token's AES-CTR stream for one purpose; each call of the result gives its next bytes.
 * Stored templates depend on these bits, which are the same on every platform.
 */
export function tokenStream(token: Token, purpose: string): (length: number) => Buffer {
  const key = new Uint8Array(hkdfSync('sha256', token, '', purpose, TOKEN_BYTES));
  const cipher = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  key.fill(0);
  let zeros = Buffer.alloc(0);
  return (length) => {
    if (zeros.length < length) zeros = Buffer.alloc(length);
    return cipher.update(zeros.subarray(0, length));
  };
}
