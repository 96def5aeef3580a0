import type { RequestOf } from '../../../shared/contract/index.ts';
import { DESK_GROUP, type KeyChange } from '../../../shared/contract/keys.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Key } from '../../store/keys.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';

/** Rosters list groups with these between them, and give these two words their own meaning. */
const UNUSABLE_NAME = /[,;|]|^(all|none)$/i;

function sparesByCoverage({ keys, templates }: Registry, pool: Key['pool']): Key[] {
  const counted = keys.spares(pool).map((key) => ({ key, count: templates.count(key) }));
  return counted.sort((a, b) => b.count - a.count).map(({ key }) => key);
}

export function requireConfirmed(lockedOut: number, confirm: boolean): void {
  if (lockedOut > 0 && !confirm) throw new VeilmarkError('would-lock-out', { lockedOut });
}

/** Inside a transaction: gives a group a spare, and makes a new spare in its place. */
export function activateSpare(
  workspace: Workspace,
  group: string,
  pool: Key['pool'],
  spare: Key | undefined,
): { key: string; newSpare: string } {
  const { keys } = workspace.registry;
  const key = spare ?? keys.add(pool, workspace.now());
  keys.activate(key, group);
  return { key: key.id, newSpare: keys.add(pool, workspace.now()).id };
}

/** The spare that covers most is kept back, for the day a station is stolen. */
export async function addGroup(
  workspace: Workspace,
  { group, confirm }: RequestOf<'groups.add'>,
): Promise<{ group: string; lockedOut: number }> {
  const { registry } = workspace;
  if (UNUSABLE_NAME.test(group)) throw new VeilmarkError('group-name-unusable');
  if (registry.keys.activeIn(group)) throw new VeilmarkError('group-exists', { group });
  if (registry.keys.groups().length >= LIMITS.groups)
    throw new VeilmarkError('too-many-groups', { limit: LIMITS.groups });

  const [keptBack, spare] = sparesByCoverage(registry, 'stations');
  const { lacking } = registry.templates.compareCoverage(group, keptBack, spare);
  requireConfirmed(lacking, confirm);
  await registry.transact(() =>
    workspace.record('group-added', null, {
      group,
      ...activateSpare(workspace, group, 'stations', spare),
    }),
  );
  return { group, lockedOut: lacking };
}

export interface Rekeying extends KeyChange {
  key: Key;
  spare: Key | undefined;
}

export function planRekeying(registry: Registry, group: string): Rekeying {
  const key = registry.keys.activeIn(group);
  if (!key) throw new VeilmarkError('group-unknown', { group });
  const [spare] = sparesByCoverage(registry, key.pool);
  const { covered, lacking } = registry.templates.compareCoverage(
    key.group === DESK_GROUP ? null : key.group,
    key,
    spare,
  );
  return { key, spare, affected: covered, lockedOut: lacking };
}

/** Inside a transaction. Returns how many templates the wiper now has to destroy. */
export function rekey(
  workspace: Workspace,
  { key, spare }: Pick<Rekeying, 'key' | 'spare'>,
  reason: string,
): number {
  const { keys, templates } = workspace.registry;
  keys.revoke(key, workspace.now());
  const successor = activateSpare(workspace, key.group!, key.pool, spare);
  workspace.record('key-revoked', null, {
    reason,
    group: key.group,
    revokedKeys: [key.id],
    ...successor,
  });
  return templates.count(key);
}

export async function revokeGroup(
  workspace: Workspace,
  { group, reason, confirm }: RequestOf<'revoke.group'>,
): Promise<KeyChange & { revoked: number }> {
  const plan = planRekeying(workspace.registry, group);
  requireConfirmed(plan.lockedOut, confirm);
  const revoked = await workspace.registry.transact(() => rekey(workspace, plan, reason));
  await workspace.engine.forgetTokens();
  return { revoked, affected: plan.affected, lockedOut: plan.lockedOut };
}
