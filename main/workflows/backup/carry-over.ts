import { isDeepStrictEqual } from 'node:util';
import type { Task } from '../../../shared/progress.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';
import { replayKeyRevocations } from './replay.ts';

/**
 * Inside a transaction: each group has the key that its stations hold now, and the keys that were
 * made and revoked since the backup stay on record. Spares made since would cover nobody.
 */
export async function carryOverKeys(
  from: Registry,
  workspace: Workspace,
  revokedIds: readonly string[],
  reason: string,
  task: Task,
): Promise<void> {
  const { keys } = workspace.registry;
  // With no key left everyone must enroll again, which a key carried over first would hide.
  if (keys.live().every(({ id }) => revokedIds.includes(id)))
    await replayKeyRevocations(workspace, revokedIds, reason, task);

  const known = new Set(keys.all().map(({ id }) => id));
  const newer = from.keys.all().filter(({ id, state }) => !known.has(id) && state !== 'spare');
  const revokedKeys: string[] = [];
  for (const { id, pool, createdAt, revokedAt } of newer) {
    const key = keys.put({ id, pool, group: null, createdAt }, from.ring.secrets.keys[id]);
    if (revokedAt === null) continue;
    keys.revoke(key, revokedAt);
    revokedKeys.push(id);
  }
  if (revokedKeys.length > 0) workspace.record('key-revoked', null, { reason, revokedKeys });

  const active = from.keys.live().flatMap(({ group, id }) => (group ? [[group, id] as const] : []));
  await replayKeyRevocations(workspace, revokedIds, reason, task, Object.fromEntries(active));
}

/** Inside a transaction: a laxer policy or a withdrawn sensor must not come back either. */
export function carryOverSettings({ settings: from }: Registry, workspace: Workspace): void {
  const { settings } = workspace.registry;
  if (!isDeepStrictEqual(from.policy, settings.policy)) {
    settings.set('policy', from.policy);
    workspace.record('policy-changed', null, { changes: from.policy });
  }
  for (const wording of from.wordings().slice(settings.wording.version + 1)) {
    settings.putWording(wording);
    workspace.record('wording-changed', null, { ...wording });
  }
  for (const name of ['sensor-approvals', 'sbi-ports'] as const) {
    const value = from.get(name);
    if (value !== undefined) settings.set(name, value);
  }
}
