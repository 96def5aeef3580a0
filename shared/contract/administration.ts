import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { type Policy, policySchema } from '../policy.ts';
import { ADMINISTRATORS, DESKS, MAIN_DESK, type Operator, OVERSEERS, ROLES } from '../roles.ts';
import { type Calls, returns } from './call.ts';
import { name, nothing, passphrase } from './fields.ts';

export interface Wording {
  version: number;
  /** Null until an administrator supplies one: the catalogue's `consent.default-wording` applies. */
  text: string | null;
}

export const administrationCalls = {
  'operators.list': {
    roles: OVERSEERS,
    concurrent: true,
    input: nothing,
    output: returns<{ operators: (Operator & { disabled: boolean })[] }>(),
  },
  'operators.add': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ name, role: z.enum(ROLES), passphrase }),
    output: returns<Operator>(),
  },
  'operators.disable': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ name }),
    output: returns(),
  },
  /** For a forgotten or leaked passphrase. It also enables a disabled operator again. */
  'operators.reset': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ name, passphrase }),
    output: returns(),
  },
  'operators.changePassphrase': {
    roles: ROLES,
    input: z.strictObject({ current: passphrase, passphrase }),
    output: returns(),
  },
  'operators.replaceRecoveryKey': {
    roles: ADMINISTRATORS,
    input: nothing,
    output: returns<{ recoveryKey: string }>(),
  },

  'policy.get': { roles: ROLES, concurrent: true, input: nothing, output: returns<Policy>() },
  'policy.set': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: policySchema.partial(),
    output: returns<Policy>(),
  },

  'consent.wording': {
    roles: ROLES,
    at: DESKS,
    concurrent: true,
    input: nothing,
    output: returns<Wording>(),
  },
  'consent.setWording': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    input: z.strictObject({ text: z.string().trim().min(1).max(LIMITS.wordingLength) }),
    output: returns<Wording>(),
  },
} as const satisfies Calls;
