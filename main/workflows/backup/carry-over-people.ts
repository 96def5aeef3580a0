import type { Task } from '../../../shared/progress.ts';
import { detailsOf } from '../../store/audit-log.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import type { ErasureCause } from '../people/erase.ts';
import type { Workspace } from '../workspace.ts';
import { unlessDamaged } from './present.ts';
import { type Replayed, replayPerson, type Restrictions } from './replay.ts';

function restrictionsOf(now: Person, then: Person): Restrictions {
  // A first card counts too: the templates from before it would pass at a station without it.
  const cardChanged = now.card !== then.card || now.cardDigest !== then.cardDigest;
  return {
    issue: now.issue,
    suspended: now.suspended,
    cardCancelled: cardChanged && now.card !== 'none' && now.issue === then.issue,
  };
}

/** Shortened validity, fewer groups and counted failures take access away too. */
function narrow(workspace: Workspace, then: Person, now: Person): void {
  const { people } = workspace.registry;
  if (now.failures > then.failures) people.setFailures(then, now.failures, now.failedAt);

  const dates = (field: 'validFrom' | 'validUntil'): string[] =>
    [then[field], now[field]].filter((date) => date !== null).sort();
  const narrowed = {
    validFrom: dates('validFrom').at(-1) ?? null,
    validUntil: dates('validUntil').at(0) ?? null,
    groups: then.groups?.filter((group) => now.groups?.includes(group) ?? true) ?? now.groups,
  };
  const { id, name, validFrom, validUntil, groups } = then;
  if (JSON.stringify(narrowed) === JSON.stringify({ validFrom, validUntil, groups })) return;
  people.put({ ...then, ...narrowed });
  workspace.record('details-changed', then, { id, name, ...narrowed });
}

/** By UUID or else by ID, since an ID may have been corrected, or the UUID lost in a restore. */
async function erasureOf(person: Person, from: Registry, to: Registry): Promise<Restrictions> {
  const nextIssue = from.people.nextIssueOf(person.id);
  const erased =
    from.database.get(
      'SELECT 1 FROM changes WHERE person = ? AND uuid = ?',
      person.number,
      person.uuid,
    ) || nextIssue > Math.max(person.issue, to.people.nextIssueOf(person.id));
  if (!erased) return {};
  const entry = await unlessDamaged(() =>
    from.log.about(person.uuid).findLast(({ action }) => action === 'erased'),
  );
  return { erased: (entry && (detailsOf(entry).cause as ErasureCause)) ?? 'request' };
}

/** Someone who came after the backup stays on the roster if they were revoked or suspended. */
function keepIfRestricted(workspace: Workspace, now: Person, reason: string): void {
  const { people } = workspace.registry;
  if (!now.suspended && now.issue === 0) return;
  const draft = people.draft(now.id, now.name, now.renewedAt);
  if (
    (!now.suspended && now.issue <= draft.issue) ||
    people.byUuid(now.uuid) ||
    people.byId(now.id)
  )
    return;
  const { id, name, validFrom, validUntil, groups } = now;
  const details = { id, name, validFrom, validUntil, groups };
  const person = people.put({ ...draft, ...details, uuid: now.uuid });
  workspace.record('details-changed', person, details);
  replayPerson(workspace, person, { issue: now.issue, suspended: now.suspended }, reason);
}

/** Inside a transaction: nobody has more access after the restore than before it. */
export async function carryOverPeople(
  from: Registry,
  workspace: Workspace,
  reason: string,
  task: Task,
): Promise<Replayed[]> {
  const { people } = workspace.registry;
  const replayed: Replayed[] = [];
  const total = people.count();
  let done = 0;
  for (const batch of people.batches()) {
    await pace(task, 'replaying', done, total);
    for (const then of batch) {
      const now = from.people.byUuid(then.uuid);
      if (now) narrow(workspace, then, now);
      const known = now
        ? restrictionsOf(now, then)
        : await erasureOf(then, from, workspace.registry);
      replayed.push(...replayPerson(workspace, people.byNumber(then.number)!, known, reason));
    }
    done += batch.length;
  }

  const erased = from.database.all<{ tag: string; issue: number }>(
    'SELECT id_tag AS tag, issue FROM erased',
  );
  for (const { tag, issue } of erased) people.rememberErased(tag, issue);
  for (const batch of from.people.batches())
    for (const now of batch) keepIfRestricted(workspace, now, reason);
  return replayed;
}
