import type { Consent, SiteRecord } from '../../../shared/people.ts';
import type { Details, TemplateMark } from '../../store/audit-log.ts';
import type { Person, PersonFields } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';
import { destroyReferences, type NewReference, storeReferences } from './references.ts';

/** What an enrollment adds to a person, whichever desk took it. */
export interface EnrollmentRecord {
  name: string;
  /** Oldest first. */
  consents: Consent[];
  /** Captured or excepted. Each replaces what the person had at that site. */
  sites: SiteRecord[];
  references: NewReference[];
}

/** Inside a transaction. A branch stores only the templates that it verifies with. */
export function storeEnrollment(
  registry: Registry,
  fields: PersonFields,
  { name, consents, sites, references }: EnrollmentRecord,
): { person: Person; destroyed: TemplateMark[]; added: TemplateMark[] } {
  const { people, keys, ring } = registry;
  const { at } = consents.at(-1)!;
  const person = people.put({ ...fields, name, status: 'enrolled', renewedAt: at });
  for (const consent of consents) people.addConsent(person, consent);
  for (const site of sites) people.putSite(person, site);

  const { id } = keys.own();
  const kept = references.filter(({ key }) => ring.body.kind === 'desk' || key.id === id);
  const destroyed = sites.flatMap(({ site }) => destroyReferences(registry, person, { site }));
  return { person, destroyed, added: storeReferences(registry, person, kept, at) };
}

/** Inside a transaction: stores it, and logs it. */
export function recordEnrollment(
  workspace: Workspace,
  fields: PersonFields,
  record: EnrollmentRecord,
  details: Details,
): Person {
  const { person, ...marks } = storeEnrollment(workspace.registry, fields, record);
  const { wordingVersion, givenBy } = record.consents.at(-1)!;
  workspace.record('enrolled', person, {
    ...details,
    id: person.id,
    sites: record.sites.flatMap(({ site, exception }) => (exception === null ? [site] : [])),
    exceptions: record.sites.flatMap(({ site, exception: reason }) =>
      reason === null ? [] : [{ site, reason }],
    ),
    wordingVersion,
    givenBy,
    ...marks,
  });
  return person;
}
