// Stored values in words. Any of them may be forged, and is then shown as it is.
import type { LogLine } from './audit.ts';
import { formatMessage, type Language, type MessageKey, MESSAGES } from './messages/index.ts';
import { DEFAULT_POLICY } from './policy.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The details that hold codes, each with the messages that word them. */
const CODED = new Map([
  ['site', 'site'],
  ['sites', 'site'],
  ['enrollSites', 'site'],
  ['modality', 'modality'],
  ['role', 'role'],
  ['state', 'station-state'],
  ['stationAsksFor', 'station-asks'],
  ['causes', 'queue-cause'],
  ['cause', 'detail-value'],
  ['givenBy', 'detail-value'],
  ['kind', 'detail-value'],
  ['scope', 'detail-value'],
]);
const TIMES = ['at', 'madeAt'];
const SCORES = ['score', 'threshold'];
/** What users type, where a UUID is theirs and is not cut short. */
const TYPED = ['id', 'name', 'reason'];

const moments = new Map<Language, Intl.DateTimeFormat>();

export function wordTime(at: number, language: Language): string {
  const format =
    moments.get(language) ??
    new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'medium' });
  moments.set(language, format);
  return Number.isNaN(new Date(at).getTime()) ? String(at) : format.format(at);
}

export const shortKey = (id: string): string => id.slice(0, 8);

export function wordCode(prefix: string, code: string, language: Language): string {
  const key = `${prefix}.${code}`;
  return key in MESSAGES ? formatMessage(language, key as MessageKey) : code;
}

function wordValue(field: string, value: unknown, language: Language): string {
  if (Array.isArray(value)) return value.map((one) => wordValue(field, one, language)).join(', ');
  if (value && typeof value === 'object') return `(${wordFields(value, language)})`;

  // An override in one value would turn the later ones round.
  const text = String(value).replace(/\p{Bidi_Control}/gu, '');
  const prefix = typeof value === 'boolean' ? 'detail-value' : CODED.get(field);
  if (prefix) return wordCode(prefix, text, language);
  if (typeof value === 'number' && TIMES.includes(field)) return wordTime(value, language);
  if (typeof value === 'number' && SCORES.includes(field)) return value.toFixed(3);
  return UUID.test(text) && !TYPED.includes(field) ? shortKey(text) : text;
}

function wordFields(fields: object, language: Language): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== null && value !== 0 && JSON.stringify(value) !== '[]')
    .map(([field, value]) => {
      const label = wordCode(field in DEFAULT_POLICY ? 'setting' : 'detail', field, language);
      return `${label}: ${wordValue(field, value, language)}`;
    })
    .join('; ');
}

export function wordDetails({ details }: Pick<LogLine, 'details'>, language: Language): string {
  return details ? wordFields(details, language) : formatMessage(language, 'audit.details-erased');
}
