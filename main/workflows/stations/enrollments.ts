// How an enrollment made at a branch fits a registry that may have changed in the meantime.
import type { QueueCause } from '../../../shared/contract/stations.ts';
import type { SiteRecord } from '../../../shared/people.ts';
import { foldForSearch } from '../../../shared/text.ts';
import type { Person, PersonFields } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import type { EnrollmentRecord } from '../recognition/enrollment-record.ts';
import { needsCard } from '../recognition/tokens.ts';
import type { BranchEnrollment } from './frames.ts';

export const captured = (sites: readonly SiteRecord[]): SiteRecord[] =>
  sites.filter(({ exception }) => exception === null);

export const timeOf = ({ consents }: BranchEnrollment): number => consents.at(-1)!.at;

/** The record that it would add to: the one that the branch had, or whoever has the ID now. */
export function targetOf({ people }: Registry, { person }: BranchEnrollment): Person | undefined {
  return people.byUuid(person.uuid) ?? people.byId(person.id);
}

/** The record as it stands, or a new one. */
export function fieldsFor(
  { people }: Registry,
  enrollment: BranchEnrollment,
  target: Person | undefined,
): PersonFields {
  const { uuid, id, name, issue } = enrollment.person;
  return target ?? { ...people.draft(id, name, timeOf(enrollment)), uuid, issue };
}

const suspendedStrangers = ({ settings }: Registry): string[] =>
  settings.get('suspended-strangers') ?? [];

/** Inside a transaction: a restore has lost these people, and a receipt may bring them again. */
export function rememberSuspended(registry: Registry, uuids: readonly string[]): void {
  const all = new Set([...suspendedStrangers(registry), ...uuids]);
  registry.settings.set('suspended-strangers', [...all]);
}

export function conflictsOf(registry: Registry, enrollment: BranchEnrollment): QueueCause[] {
  const { people, log } = registry;
  const { person, sitesBefore } = enrollment;
  const target = targetOf(registry, enrollment);
  const same = target?.uuid === person.uuid;
  const listed = (sites: readonly SiteRecord[]): string =>
    captured(sites)
      .map(({ site, at }) => `${site} ${at}`)
      .sort()
      .join();
  const revoked = target !== undefined && target.issue !== person.issue;
  const sites = target ? people.sitesOf(target) : [];
  // Someone put on the roster in the meantime is the same person, unless the names disagree.
  const stranger =
    target &&
    !same &&
    (target.status !== 'registered' ||
      (target.name && person.name && foldForSearch(target.name) !== foldForSearch(person.name)));

  const found: Partial<Record<QueueCause, unknown>> = {
    'id-taken': stranger || (captured(sites).length > 0 && listed(sites) !== listed(sitesBefore)),
    revoked,
    suspended: target?.suspended || (!same && suspendedStrangers(registry).includes(person.uuid)),
    erased:
      !same &&
      (people.nextIssueOf(person.id) > person.issue ||
        log.about(person.uuid).some(({ action }) => action === 'erased')),
  };
  return (Object.keys(found) as QueueCause[]).filter((cause) => found[cause]);
}

/**
 * The part that fits a record: templates under live keys, and under its issue number and card.
 * Null if a captured site would be left with no template that the desk can use.
 */
export function recordFor(
  { keys }: Registry,
  enrollment: BranchEnrollment,
  fields: PersonFields,
): EnrollmentRecord | null {
  const { person, consents, sites } = enrollment;
  const live = keys.live();
  const references = enrollment.references.flatMap(({ site, sensor, hash, ...made }) => {
    const key = live.find(({ id }) => id === made.key);
    if (!key || made.issue !== fields.issue) return [];
    const card = needsCard(key, fields) ? (fields.cardDigest ?? 'cancelled') : null;
    return made.card === card ? [{ key, site, sensor, hash }] : [];
  });
  const { id } = keys.own();
  const usable = captured(sites).every(({ site }) =>
    references.some((reference) => reference.site === site && reference.key.id === id),
  );
  // A name that the desk has is kept: it may have been corrected there since.
  return usable ? { name: fields.name || person.name, consents, sites, references } : null;
}

/** Two enrollments of one person at one branch, as one. */
export function fold(earlier: BranchEnrollment, later: BranchEnrollment): BranchEnrollment {
  if (earlier.person.issue !== later.person.issue) return later;
  const kept = ({ site }: Pick<SiteRecord, 'site'>): boolean =>
    !later.sites.some((record) => record.site === site);
  return {
    ...later,
    sitesBefore: earlier.sitesBefore,
    consents: [...earlier.consents, ...later.consents],
    sites: [...earlier.sites.filter(kept), ...later.sites],
    references: [...earlier.references.filter(kept), ...later.references],
    allowed: [...earlier.allowed, ...later.allowed],
  };
}
