import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { SITES } from '../sites.ts';

/** Typed text on one line. Control characters could drive a terminal, so none are taken. */
const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .max(maxLength)
    .trim()
    .normalize('NFC')
    .regex(/^\P{Cc}*$/u, 'no control characters');

export const nothing = z.strictObject({}).default({});
export const personId = line(LIMITS.idLength).regex(/[^\p{Cf}\s]/u, 'must not be empty');
export const personName = line(LIMITS.nameLength);
export const name = line(LIMITS.idLength).min(1);
export const reason = line(LIMITS.reasonLength).min(1);
export const passphrase = z.string().max(LIMITS.passphraseLength);
export const path = z.string().min(1).max(LIMITS.pathLength);
export const site = z.enum(SITES);
export const date = z.iso.date();
export const captureId = z.uuid();
export const card = line(LIMITS.nameLength).min(1);
export const groups = z.array(name).max(LIMITS.groups).nullable();
export const credentials = z.strictObject({ operator: name, passphrase });
