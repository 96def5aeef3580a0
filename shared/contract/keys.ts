import { z } from 'zod';
import { ADMINISTRATORS, DESKS, ENROLLERS, MAIN_DESK, ROLES } from '../roles.ts';
import { SITES } from '../sites.ts';
import { type Calls, returns } from './call.ts';
import { captureId, name, nothing, personId, reason } from './fields.ts';
import type { Retake } from './recognition.ts';

/** The group whose key never goes to a station. */
export const DESK_GROUP = 'desk';

export interface KeyCoverage {
  id: string;
  /** The desk has spares of its own; station groups share the rest. */
  pool: 'desk' | 'stations';
  state: 'spare' | 'active';
  group: string | null;
  createdAt: number;
  /** People with a template under it. */
  covered: number;
}

export interface KeyChange {
  /** People whose templates the revocation destroys. */
  affected: number;
  /** Those of them whom the spare does not cover. */
  lockedOut: number;
}

/** Set once the operator has seen how many people it locks out. */
const confirm = z.boolean().default(false);

export const keyCalls = {
  'keys.list': {
    roles: ROLES,
    at: MAIN_DESK,
    concurrent: true,
    input: nothing,
    output: returns<{
      keys: KeyCoverage[];
      /** People with a captured site. */ enrolled: number;
    }>(),
  },
  /** Station groups only. */
  'groups.list': {
    roles: ROLES,
    at: DESKS,
    concurrent: true,
    input: nothing,
    output: returns<{ groups: string[] }>(),
  },
  'groups.add': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ group: name, confirm }),
    output: returns<{ group: string; lockedOut: number }>(),
  },
  'keys.addSpare': { roles: ADMINISTRATORS, at: MAIN_DESK, input: nothing, output: returns() },

  /** `revoked` counts templates. */
  'revoke.person': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: z.strictObject({ person: personId, reason }),
    output: returns<{ revoked: number }>(),
  },
  'revoke.previewGroup': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    concurrent: true,
    input: z.strictObject({ group: name }),
    output: returns<KeyChange>(),
  },
  'revoke.group': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ group: name, reason, confirm }),
    output: returns<KeyChange & { revoked: number }>(),
  },
  /** For a compromised desk: every key, spares too. Everyone enrolls again. */
  'revoke.everything': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ reason, confirm }),
    output: returns<KeyChange & { revoked: number }>(),
  },

  /** A first or replacement card. Each capture must match clearly. The card is shown this once. */
  'cards.issue': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: z.strictObject({
      person: personId,
      captures: z.array(captureId).min(1).max(SITES.length),
    }),
    output: returns<{ outcome: 'issued'; card: string } | Retake>(),
  },
  /** Stops a lost card before its holder can come for another. */
  'cards.cancel': {
    roles: ENROLLERS,
    at: MAIN_DESK,
    input: z.strictObject({ person: personId, reason }),
    output: returns<{ revoked: number }>(),
  },
} as const satisfies Calls;
