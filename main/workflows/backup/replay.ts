// A restored registry learns from the one it replaces, and from receipts, of access that was taken
// away after its backup. Replaying only ever takes access away, and is safe to repeat.
import type { Task } from '../../../shared/progress.ts';
import type { Key } from '../../store/keys.ts';
import type { Person } from '../../store/people.ts';
import { cancelCard } from '../keys/cards.ts';
import { activateSpare, planRekeying, rekey } from '../keys/groups.ts';
import { revokeAllKeys, revokePerson } from '../keys/revoke.ts';
import { erasePerson, type ErasureCause } from '../people/erase.ts';
import type { Workspace } from '../workspace.ts';

/** What is known of a person from elsewhere. */
export interface Restrictions {
  erased?: ErasureCause;
  /** One above their own means that they were revoked. */
  issue?: number;
  suspended?: boolean;
  cardCancelled?: boolean;
}

export type Replayed = 'erased' | 'revoked' | 'suspended' | 'card-cancelled';

/** Inside a transaction. Returns what it had to do. */
export function replayPerson(
  workspace: Workspace,
  person: Person,
  { erased, issue = 0, suspended, cardCancelled }: Restrictions,
  reason: string,
): Replayed[] {
  const { people } = workspace.registry;
  if (erased) {
    erasePerson(workspace, { ...person, issue: Math.max(person.issue, issue) }, erased);
    return ['erased'];
  }
  const replayed: Replayed[] = [];
  const latest = (): Person => people.byNumber(person.number)!;
  if (issue > person.issue) {
    revokePerson(workspace, { ...person, issue: issue - 1 }, reason);
    replayed.push('revoked');
  } else if (cardCancelled && person.card !== 'cancelled') {
    cancelCard(workspace, person, reason);
    replayed.push('card-cancelled');
  }
  if (suspended && !person.suspended) {
    people.put({ ...latest(), suspended });
    workspace.record('suspended', person, { reason });
    replayed.push('suspended');
  }
  return replayed;
}

/** Gives a group the spare that its stations already hold, which no other group may then take. */
function replayActivation(workspace: Workspace, group: string, id: string, reason: string): void {
  const { keys } = workspace.registry;
  const spare = keys.live().find((key) => key.id === id && key.state === 'spare');
  if (!spare) return;
  const key = keys.activeIn(group);
  if (key) {
    rekey(workspace, { key, spare }, reason);
  } else {
    const activated = activateSpare(workspace, group, spare.pool, spare);
    workspace.record('group-added', null, { group, ...activated });
  }
}

/**
 * Inside a transaction. A group that loses its key takes the one that `active` names for it, or
 * else the best spare. Returns how many of the keys were still live.
 */
export async function replayKeyRevocations(
  workspace: Workspace,
  keyIds: readonly string[],
  reason: string,
  task: Task,
  active: Readonly<Record<string, string>> = {},
): Promise<number> {
  const { registry } = workspace;
  const { keys } = registry;
  const doomed = (): Key[] => keys.live().filter(({ id }) => keyIds.includes(id));
  const count = doomed().length;
  if (count === keys.live().length) await revokeAllKeys(workspace, reason, task);

  // Spares go first, so that no group takes one that is itself revoked.
  for (const spare of doomed().filter(({ state }) => state === 'spare')) {
    keys.revoke(spare, workspace.now());
    const newSpare = keys.add(spare.pool, workspace.now()).id;
    workspace.record('key-revoked', null, { reason, revokedKeys: [spare.id], newSpare });
  }
  for (const [group, id] of Object.entries(active)) replayActivation(workspace, group, id, reason);
  for (const { group } of doomed()) rekey(workspace, planRekeying(registry, group!), reason);
  return count;
}
