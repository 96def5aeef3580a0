import { z } from 'zod';
import type { Fault } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { PERSON_STATUSES, type PersonPage, type PersonSummary } from '../people.ts';
import { ADMINISTRATORS, DESKS, ENROLLERS, MAIN_DESK, VERIFIERS } from '../roles.ts';
import { type Calls, returns } from './call.ts';
import { date, groups, nothing, path, personId, personName, reason } from './fields.ts';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface RosterPreview {
  added: number;
  updated: number;
  unchanged: number;
  /** Headers that mean nothing to Veilmark. */
  ignoredColumns: string[];
  /** The first rows, as they were read. */
  rows: { line: number; id: string; name: string; groups: string[] | null }[];
  /** The first problems. Nothing is imported while there is one. */
  problems: (Fault & { line: number })[];
  problemCount: number;
}

export interface Erasure {
  erased: number;
  /** Backups that still hold someone who was erased. */
  backups: { file: string; at: number }[];
}

const person = z.strictObject({ person: personId });
const personWithReason = person.extend({ reason });
const roster = z.strictObject({
  file: path,
  /** Settles dates such as 01/02/2027, and a legacy encoding, where the file itself does not. */
  dateOrder: z.enum(DATE_ORDERS).optional(),
  encoding: z.string().max(LIMITS.idLength).optional(),
  /** How many rows to give back. */
  listed: z.int().min(0).default(20),
});

export const peopleCalls = {
  'people.list': {
    roles: VERIFIERS,
    at: DESKS,
    concurrent: true,
    input: z.strictObject({
      search: personName.default(''),
      status: z.enum(PERSON_STATUSES).optional(),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).default(50),
    }),
    output: returns<{ people: PersonSummary[]; total: number }>(),
  },
  /** By typed or scanned ID, or by card. Null if there is nobody. */
  'people.find': {
    roles: VERIFIERS,
    concurrent: true,
    input: person,
    output: returns<PersonSummary | null>(),
  },
  'people.page': {
    roles: ENROLLERS,
    at: DESKS,
    concurrent: true,
    input: person,
    output: returns<PersonPage>(),
  },
  'people.counts': {
    roles: VERIFIERS,
    at: DESKS,
    concurrent: true,
    input: nothing,
    output: returns<{ people: number; enrolled: number; pastRetention: number }>(),
  },
  'people.update': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: person.extend({
      id: personId.optional(),
      name: personName.optional(),
      validFrom: date.nullable().optional(),
      validUntil: date.nullable().optional(),
      groups: groups.optional(),
    }),
    output: returns<PersonSummary>(),
  },
  'people.suspend': { roles: ENROLLERS, at: MAIN_DESK, input: personWithReason, output: returns() },
  'people.resume': { roles: ENROLLERS, at: MAIN_DESK, input: personWithReason, output: returns() },
  /** Clears the count of failed verifications. */
  'people.unblock': { roles: ADMINISTRATORS, input: personWithReason, output: returns() },
  'people.erase': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: person,
    output: returns<Erasure>(),
  },
  'people.erasePastRetention': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: nothing,
    output: returns<Erasure>(),
  },
  'consent.withdraw': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: person,
    output: returns<Erasure>(),
  },

  'people.previewImport': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    concurrent: true,
    input: roster,
    output: returns<RosterPreview>(),
  },
  'people.import': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: roster,
    output: returns<RosterPreview>(),
  },
  /** Everyone, as CSV. */
  'people.export': {
    roles: ADMINISTRATORS,
    at: DESKS,
    input: z.strictObject({ file: path }),
    output: returns<{ exported: number }>(),
  },
  /** Everything held about one person, as JSON, for them. */
  'people.exportOne': {
    roles: ENROLLERS,
    at: DESKS,
    input: person.extend({ file: path }),
    output: returns(),
  },
} as const satisfies Calls;
