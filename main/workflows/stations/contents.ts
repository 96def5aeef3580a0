import type { Task } from '../../../shared/progress.ts';
import { detailsOf } from '../../store/audit-log.ts';
import { digest } from '../../store/crypto.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import type { Workspace } from '../workspace.ts';
import { decode } from './cbor.ts';
import { copiesOf, digestOf } from './copies.ts';
import type { PersonCopy } from './frames.ts';

export const PEOPLE_PER_FRAME = 500;

/** One digest of all that a station holds from the desk, whatever order it came in. */
export function contentsDigest(
  keys: readonly { id: string; group: string | null }[],
  policy: unknown,
  people: string[],
): string {
  const keyMarks = keys.map(({ id, group }) => `${id} ${group ?? ''}`).sort();
  return digest(JSON.stringify([keyMarks, policy, people.sort()]));
}

/** Whether each template of someone enrolled here came from the desk, or is in this log. */
function isAccountedFor({ log }: Registry, copy: PersonCopy, original: PersonCopy | null): boolean {
  const known = new Set([
    ...(original?.templates ?? []).map(({ hash }) => digest(hash)),
    ...log.about(copy.uuid).flatMap((entry) => (detailsOf(entry).added ?? []).map(([, , d]) => d)),
  ]);
  return copy.templates.every(({ hash }) => known.has(digest(hash)));
}

/** From the stored rows. Someone in a branch's unsent work counts as the desk sent them. */
export async function storedContents(registry: Registry, task: Task): Promise<string> {
  const { keys, people, templates, settings, branchWork } = registry;
  const live = keys.live();
  const key = live.length > 0 ? keys.own() : undefined;
  const originals = new Map(
    branchWork
      .originals()
      .map(({ person, original }) => [person, original && decode<PersonCopy>(original)]),
  );
  const digests = [...originals.values()].flatMap((copy) => (copy ? [digestOf(copy)] : []));
  let strays = live.reduce((sum, one) => sum + templates.count(one), 0);

  const total = people.count();
  for (const batch of people.batches(PEOPLE_PER_FRAME)) {
    await pace(task, 'checking-contents', digests.length, total);
    for (const copy of copiesOf(registry, key, batch)) {
      const original = originals.get(copy.uuid);
      if (original === undefined || !isAccountedFor(registry, copy, original))
        digests.push(digestOf(copy));
      strays -= copy.templates.length;
    }
  }
  if (strays !== 0) digests.push(`${strays} templates of nobody`);
  return contentsDigest(live, settings.get('policy'), digests);
}

/** For an audit at a station or branch, whose log commits to its copies all at once. */
export async function holdsWhatWasSent({ registry }: Workspace, task: Task): Promise<boolean> {
  const last = registry.log.ofAction('bundle-imported').at(-1);
  if (!last) return registry.people.count() === 0 && registry.keys.all().length === 0;
  return detailsOf(last).contents === (await storedContents(registry, task));
}
