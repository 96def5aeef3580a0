import type { Bridge } from '../shared/bridge.ts';
import type { CallName, InputOf, OutputOf } from '../shared/contract/index.ts';
import { VeilmarkError } from '../shared/errors.ts';

const { veilmark } = window as unknown as { veilmark: Bridge };

export const listen = veilmark.listen;

/** Screens use `useCall` and `useAction`, which also keep what is shown up to date. */
export async function call<Name extends CallName>(
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const reply = await veilmark.call(name, input);
  if ('fault' in reply) throw new VeilmarkError(reply.fault.code, reply.fault.values);
  return reply.output;
}
