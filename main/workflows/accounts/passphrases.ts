import { VeilmarkError } from '../../../shared/errors.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/limits.ts';
import type { Operator } from '../../../shared/roles.ts';
import { type Account, newAccount, unwrap, type Unwrapped } from '../../store/accounts.ts';
import { throttled } from '../../store/attempts.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';

/** zxcvbn's "safely unguessable", of 0 to 4. */
const MIN_STRENGTH = 3;

export async function requireStrong(passphrase: string, operatorName: string): Promise<void> {
  const [{ ZxcvbnFactory }, { dictionary, adjacencyGraphs }] = await Promise.all([
    import('@zxcvbn-ts/core'),
    import('@zxcvbn-ts/language-common'),
  ]);
  const judge = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs, maxLength: 64 });
  if (
    [...passphrase].length < MIN_PASSPHRASE_LENGTH ||
    judge.check(passphrase, [operatorName, 'veilmark']).score < MIN_STRENGTH
  ) {
    throw new VeilmarkError('weak-passphrase', { length: MIN_PASSPHRASE_LENGTH });
  }
}

/** An account with a new key pair, which trusts this registry's signing key. */
export function accountIn(
  registry: Registry,
  operator: Omit<Operator, 'id'> & { id?: string },
  passphrase: string,
  cost: number,
): Promise<Account> {
  return newAccount(operator, passphrase, registry.ring.body.signingKey, cost);
}

/** Checks a passphrase in an open registry, slowed like unlocking. */
export async function authenticate(
  workspace: Workspace,
  name: string,
  passphrase: string,
): Promise<{ operator: Operator; unwrapped: Unwrapped }> {
  const { folder, ring } = workspace.registry;
  const holder = ring.holderNamed(name);
  const unwrapped = await throttled(folder, holder?.id ?? 'unknown', workspace.now(), async () =>
    holder ? unwrap(ring.wraps[holder.id], passphrase) : null,
  );
  if (!holder || !unwrapped) throw new VeilmarkError('wrong-passphrase');
  return { operator: { id: holder.id, name, role: holder.role as Operator['role'] }, unwrapped };
}

/** The administrator behind a decision: one who stepped in, or the operator. Null if neither is. */
export async function administratorPresent(
  workspace: Workspace,
  approver?: { operator: string; passphrase: string },
): Promise<Operator | null> {
  const { operator } = approver
    ? await authenticate(workspace, approver.operator, approver.passphrase)
    : workspace;
  if (operator.role === 'administrator') return operator;
  if (approver) throw new VeilmarkError('administrator-needed');
  return null;
}
