import type { RequestOf } from '../../../shared/contract/index.ts';
import type { KeyChange } from '../../../shared/contract/keys.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Person } from '../../store/people.ts';
import { pace } from '../pace.ts';
import { destroyReferences } from '../recognition/references.ts';
import type { Workspace } from '../workspace.ts';
import { requireConfirmed } from './groups.ts';

/** Inside a transaction. Their next enrollment will use tokens they never had. */
export function revokePerson(workspace: Workspace, person: Person, reason: string): number {
  const { registry } = workspace;
  const destroyed = destroyReferences(registry, person);
  const issue = person.issue + 1;
  registry.people.removeCapturedSites(person);
  registry.people.put({ ...person, status: 'revoked', issue, card: 'none', cardDigest: null });
  registry.people.setFailures(person, 0, 0);
  workspace.record('revoked', person, { reason, issue, destroyed });
  return destroyed.length;
}

/** Inside a transaction: replaces every key with one that covers nobody. */
export async function revokeAllKeys(
  workspace: Workspace,
  reason: string,
  task: Task,
): Promise<number> {
  const { keys, people, templates, ring } = workspace.registry;
  const now = workspace.now();
  const old = keys.live();
  for (const key of old) {
    keys.revoke(key, now);
    const successor = keys.add(key.pool, now);
    if (key.group) keys.activate(successor, key.group);
  }
  ring.changeStorageKeys();

  const total = people.count();
  let done = 0;
  for (const batch of people.batches()) {
    await pace(task, 'revoking', done, total);
    for (const person of batch.filter(({ status }) => status === 'enrolled')) {
      people.removeCapturedSites(person);
      people.put({ ...person, status: 'registered', card: 'none', cardDigest: null });
    }
    done += batch.length;
  }
  workspace.record('all-keys-revoked', null, {
    reason,
    revokedKeys: old.map(({ id }) => id),
    keys: keys.live().map(({ id }) => id),
  });
  return old.reduce((sum, key) => sum + templates.count(key), 0);
}

export async function revokeEverything(
  workspace: Workspace,
  { reason, confirm }: RequestOf<'revoke.everything'>,
  task: Task,
): Promise<KeyChange & { revoked: number }> {
  const enrolled = workspace.registry.people.count('enrolled');
  requireConfirmed(enrolled, confirm);
  const revoked = await workspace.registry.transact(() => revokeAllKeys(workspace, reason, task));
  await workspace.engine.forgetTokens();
  return { revoked, affected: enrolled, lockedOut: enrolled };
}
