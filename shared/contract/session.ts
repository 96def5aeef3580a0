import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { policySchema } from '../policy.ts';
import type { Operator, RegistryKind } from '../roles.ts';
import { type Calls, returns } from './call.ts';
import { credentials, name, nothing, passphrase } from './fields.ts';

export type SessionStatus = { folder: string } & (
  | { state: 'absent' }
  | { state: 'locked'; kind: RegistryKind; demo: boolean }
  | {
      state: 'unlocked';
      kind: RegistryKind;
      demo: boolean;
      operator: Operator;
      /** True of a demo that locking discards. */ throwaway: boolean;
    }
);

export const DEFAULT_SPARES = 4;

export const sessionCalls = {
  'session.status': {
    roles: 'anyone',
    concurrent: true,
    input: nothing,
    output: returns<SessionStatus>(),
  },
  /** Creates a main desk's registry and unlocks it for its first administrator. */
  'session.create': {
    roles: 'anyone',
    input: z.strictObject({
      operator: name,
      passphrase,
      spares: z.int().min(1).max(LIMITS.spares).default(DEFAULT_SPARES),
      enrollSites: policySchema.shape.enrollSites.optional(),
      demo: z.boolean().default(false),
    }),
    output: returns<{ recoveryKey: string }>(),
  },
  /** Opens a throwaway demo registry with a few synthetic people. */
  'session.tryDemo': { roles: 'anyone', input: nothing, output: returns() },
  'session.unlock': { roles: 'anyone', input: credentials, output: returns<Operator>() },
  /** Stops running work and drops every key, token and capture. */
  'session.lock': { roles: 'anyone', concurrent: true, input: nothing, output: returns() },
  /** Gives an administrator a new passphrase, adding them if need be, and unlocks. */
  'session.recover': {
    roles: 'anyone',
    input: credentials.extend({ recoveryKey: z.string().max(LIMITS.nameLength) }),
    output: returns<Operator>(),
  },
  /** Asks the running calls of that name to stop. */
  'session.cancel': {
    roles: 'anyone',
    concurrent: true,
    input: z.strictObject({ call: name }),
    output: returns(),
  },
} as const satisfies Calls;
