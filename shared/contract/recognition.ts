import { z } from 'zod';
import type { Inspection, RetakeReason } from '../capture.ts';
import { LIMITS } from '../limits.ts';
import type { Candidate, PersonSummary } from '../people.ts';
import { DESKS, ENROLLERS, VERIFIERS } from '../roles.ts';
import { type Site, SITES } from '../sites.ts';
import { type Calls, returns } from './call.ts';
import { captureId, card, credentials, personId, personName, reason, site } from './fields.ts';

/** A sample that the session holds until it is used or discarded. A poor one gives a retake. */
export interface HeldCapture extends Inspection {
  id: string;
  site: Site;
}

export interface Retake {
  outcome: 'retake';
  site: Site;
  reason: RetakeReason;
  /** The capture at fault. */
  capture: string;
}

export type Enrollment =
  | {
      outcome: 'enrolled';
      person: PersonSummary;
      /** Sites that the policy still wants. */ missingSites: Site[];
    }
  | { outcome: 'duplicate'; candidates: Candidate[] }
  | Retake;

export interface Verdict {
  outcome: 'match' | 'no-match';
  score: number;
  threshold: number;
  person: PersonSummary;
  /** Templates gained under keys that did not cover this person. */
  refilled: number;
}

export interface Identification {
  outcome: 'match' | 'no-match';
  /** Everyone at or above the threshold, best first. */
  candidates: Candidate[];
  threshold: number;
}

const captures = z.array(captureId).min(1).max(LIMITS.heldCaptures);
/** An administrator who steps in, when the operator is not one. */
const approver = credentials.optional();

export const recognitionCalls = {
  'capture.fromFile': {
    roles: VERIFIERS,
    concurrent: true,
    input: z.strictObject({ site, bytes: z.instanceof(Uint8Array) }),
    output: returns<HeldCapture>(),
  },
  /** Checks early what enrolling checks: each site's samples agree, and no two sites do. */
  'capture.check': {
    roles: ENROLLERS,
    at: DESKS,
    concurrent: true,
    input: z.strictObject({ captures }),
    output: returns<Retake | null>(),
  },
  'capture.discard': {
    roles: VERIFIERS,
    concurrent: true,
    input: z.strictObject({ captures }),
    output: returns(),
  },

  /** Stores all of it or nothing. The captures are wiped once the outcome is `enrolled`. */
  'enroll.submit': {
    roles: ENROLLERS,
    at: DESKS,
    input: z.strictObject({
      person: personId,
      name: personName.optional(),
      consent: z.strictObject({
        givenBy: z.enum(['person', 'guardian']),
        guardian: personName.optional(),
      }),
      captures: z.array(captureId).max(LIMITS.heldCaptures),
      exceptions: z.array(z.strictObject({ site, reason })).max(SITES.length).default([]),
      /** Refuse unless every site of the policy ends up captured or excepted. */
      complete: z.boolean().default(false),
      /** A capture of a site they already have, to show that it is them. */
      proof: captureId.optional(),
      /** Their card, if they carry one. */
      card: card.optional(),
      /** An administrator's reason for letting a likely duplicate through. */
      allowDuplicate: reason.optional(),
      approver,
    }),
    output: returns<Enrollment>(),
  },
  /** Records an administrator's decision that a likely duplicate is one. */
  'enroll.stopDuplicate': {
    roles: ENROLLERS,
    at: DESKS,
    input: z.strictObject({ candidate: personId, reason, approver }),
    output: returns(),
  },
  'consent.refuse': {
    roles: ENROLLERS,
    at: DESKS,
    input: z.strictObject({ person: personId }),
    output: returns(),
  },

  /** One capture for each site. `person` is an ID or a card. The captures are wiped on a verdict. */
  /** Refuses as `verify.person` would whatever was captured, so that nobody is captured in vain. */
  'verify.check': {
    roles: VERIFIERS,
    input: z.strictObject({ person: personId, card: card.optional() }),
    output: returns(),
  },
  'verify.person': {
    roles: VERIFIERS,
    input: z.strictObject({ person: personId, captures, card: card.optional() }),
    output: returns<Verdict | Retake>(),
  },
  'verify.identify': {
    roles: VERIFIERS,
    input: z.strictObject({ captures }),
    output: returns<Identification | Retake>(),
  },
  /** Recorded as an operator's decision, never as a match. */
  'verify.manual': {
    roles: ENROLLERS,
    input: z.strictObject({ person: personId, decision: z.enum(['accepted', 'rejected']), reason }),
    output: returns(),
  },
} as const satisfies Calls;
