import type { z } from 'zod';
import { VeilmarkError } from '../errors.ts';
import type { RegistryKind, Role } from '../roles.ts';
import type { Call } from './call.ts';

export interface Caller {
  role: Role;
  kind: RegistryKind;
}

/** Why a call is closed to this caller (null while locked), or null if it is open to them. */
export function refusalOf(call: Call, caller: Caller | null): VeilmarkError | null {
  if (call.roles === 'anyone') return null;
  if (!caller) return new VeilmarkError('locked');
  if (!call.roles.includes(caller.role))
    return new VeilmarkError('not-permitted', { role: caller.role });
  if (call.at && !call.at.includes(caller.kind))
    return new VeilmarkError('not-offered-here', { kind: caller.kind });
  return null;
}

export function validated<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new VeilmarkError('invalid-input', { field: path.join('.'), detail: message });
}

/** The one permission and input check. */
export function admit(call: Call, caller: Caller | null, input: unknown): unknown {
  const refusal = refusalOf(call, caller);
  if (refusal) throw refusal;
  return validated(call.input, input);
}
