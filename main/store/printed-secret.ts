import { randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';

/** 160 random bits that survive being printed, read aloud and typed: recovery keys and cards. */
export function newPrintedSecret(): string {
  return base32crockford.encode(randomBytes(20)).replace(/.{4}(?=.)/g, '$&-');
}

/** Forgives case, spacing and the letters that look like digits. */
export function plainSecret(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
}
