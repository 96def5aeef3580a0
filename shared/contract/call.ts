import type { z } from 'zod';
import type { RegistryKind, Role } from '../roles.ts';

export interface Call {
  /** `anyone` also works while locked, and with no registry. */
  roles: readonly Role[] | 'anyone';
  /** The kinds of registry that offer it. Left out, all do. */
  at?: readonly RegistryKind[];
  /** Calls run one at a time, unless they write nothing and say so here. */
  concurrent?: true;
  /** A top-level `file` or `folder` is a path, which the window may only get from a dialog. */
  input: z.ZodType;
  output: unknown;
}

export type Calls = Record<string, Call>;

/** Declares a call's result. It exists for the compiler alone. */
export function returns<Output = void>(): Output {
  return undefined as Output;
}
