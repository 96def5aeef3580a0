import { z } from 'zod';
import type { Fault } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { LANGUAGES } from '../messages/catalogue.ts';
import { type Calls, returns } from './call.ts';
import { nothing } from './fields.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;

export const preferencesSchema = z.strictObject({
  language: z.enum(LANGUAGES),
  theme: z.enum(THEMES),
});
export type Preferences = z.infer<typeof preferencesSchema>;

/** Why the window went back to the unlock screen by itself. */
export const LOCK_CAUSES = ['idle', 'suspend', 'crash'] as const;
export type LockCause = (typeof LOCK_CAUSES)[number];

/** An error would lose its code on the bridge, so a fault crosses it as a value. */
export type Reply = { output: unknown } | { fault: Fault };

const anyone = { roles: 'anyone', concurrent: true } as const;
const extensions = z.array(z.string().regex(/^[\w-]{1,32}$/)).max(16);

/** Calls that only a window can answer. A dialog gives null when it is dismissed. */
export const shellCalls = {
  'shell.preferences': { ...anyone, input: nothing, output: returns<Preferences>() },
  'shell.setPreferences': { ...anyone, input: preferencesSchema, output: returns() },
  'shell.openFile': {
    ...anyone,
    input: z.strictObject({ extensions: extensions.default([]) }),
    output: returns<string | null>(),
  },
  /** `name` is the file name to suggest, with its extension. */
  'shell.saveFile': {
    ...anyone,
    input: z.strictObject({ name: z.string().max(LIMITS.nameLength) }),
    output: returns<string | null>(),
  },
  'shell.openFolder': { ...anyone, input: nothing, output: returns<string | null>() },
  /** Prints what the page shows in a `Printable`. */
  'shell.print': { ...anyone, input: nothing, output: returns() },
  'shell.fullScreen': { ...anyone, input: z.strictObject({ on: z.boolean() }), output: returns() },
} as const satisfies Calls;
