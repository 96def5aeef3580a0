import { foldId } from '../../../shared/text.ts';
import type { KeyRing } from '../../store/key-ring.ts';
import type { Registry } from '../../store/registry.ts';
import type { Present } from './present.ts';

/** Inside a transaction: exactly those who can unlock now can unlock after the restore. */
export function carryOverAccounts(ring: KeyRing, from: Present['registry'], to: Registry): void {
  const holderOf = (id: string): (typeof ring.body.holders)[number] | undefined =>
    ring.body.holders.find((holder) => holder.id === id);
  // Names are in the database, so where that is damaged an operator added since is lost.
  for (const { id, name, role } of (from ?? to).operators.list()) {
    const holder = holderOf(id);
    if (holder)
      to.operators.put({ id, name, role, publicKey: holder.publicKey, wrap: ring.wraps[id] });
    else to.database.run('INSERT OR IGNORE INTO operators VALUES (?, ?, ?)', id, name, role);
  }
  for (const { id } of to.ring.body.holders) if (!holderOf(id)) to.ring.removeHolder(id);

  const recovery = ring.body.holders.find(({ role }) => role === 'recovery')!;
  to.ring.putHolder({ ...recovery, name: '', wrap: ring.wraps[recovery.id] });
  // Rings are compared by version, which must therefore never go back.
  to.ring.edit((_secrets, body) => (body.version = Math.max(body.version, ring.body.version)));
}

/**
 * Inside a transaction, where nothing says who has left or whether the recovery key was replaced.
 * Returns the new recovery key.
 */
export function keepOnlyAccounts(names: readonly string[], to: Registry): Promise<string> {
  for (const { id, name } of to.operators.list())
    if (!names.some((kept) => foldId(kept) === foldId(name))) to.operators.disable(id);
  return to.operators.issueRecoveryKey();
}
