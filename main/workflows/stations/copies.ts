import { createHash } from 'node:crypto';
import { VeilmarkError } from '../../../shared/errors.ts';
import { MODALITIES, type Modality, modalityOf } from '../../../shared/sites.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import { digest } from '../../store/crypto.ts';
import type { Key } from '../../store/keys.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import type { TemplateFormat } from '../../store/templates.ts';
import { isSentTo } from '../people/summary.ts';
import { destroyReferences, headBytesOf } from '../recognition/references.ts';
import { formatOf } from '../recognition/tokens.ts';
import type { PersonCopy } from './frames.ts';

/** A station shows that a site is excepted, and is not told why. */
const WITHHELD = '—';

export const formatTag = (format: TemplateFormat): string =>
  digest(JSON.stringify(format)).slice(0, 8);

export const CURRENT_TAGS = Object.fromEntries(
  MODALITIES.map((modality) => [modality, formatTag(formatOf(modality))]),
) as Record<Modality, string>;

export function requireKnownFormat({
  site,
  format,
  hash,
}: Pick<PersonCopy['templates'][number], 'site' | 'format' | 'hash'>): void {
  const modality = modalityOf(site);
  if (format !== CURRENT_TAGS[modality] || hash.length !== CURRENT[modality].scheme.templateBytes)
    throw new VeilmarkError('template-format-unknown');
}

/** A branch, whose group is null, gets everyone. */
export const belongsAt = (person: Person, group: string | null): boolean =>
  group === null || (person.status === 'enrolled' && isSentTo(person, group));

/** For people in order of number. It reads all that lies between the first and the last. */
export function copiesOf(
  { people, templates }: Registry,
  key: Key | undefined,
  run: readonly Person[],
): PersonCopy[] {
  if (run.length === 0) return [];
  const range = [run[0].number, run.at(-1)!.number] as const;
  const tags = new Map([...templates.formats()].map(([at, format]) => [at, formatTag(format)]));
  const sites = people.sitesBetween(...range);
  const held = Map.groupBy(key ? templates.of(key, ...range) : [], ({ person }) => person);
  return run.map((person) => ({
    uuid: person.uuid,
    id: person.id,
    name: person.name,
    status: person.status,
    suspended: person.suspended,
    issue: person.issue,
    validFrom: person.validFrom,
    validUntil: person.validUntil,
    groups: person.groups,
    card: person.card,
    cardDigest: person.cardDigest,
    renewedAt: person.renewedAt,
    sites: (sites.get(person.number) ?? []).map(({ site, exception, at }) => ({
      site,
      exception,
      at,
    })),
    templates: (held.get(person.number) ?? []).map(
      ({ site, issue, format, sensor, createdAt, hash }) => ({
        site,
        issue,
        format: tags.get(format) ?? '',
        sensor,
        createdAt,
        hash,
      }),
    ),
  }));
}

/** Blanks what a station does not show. */
export function forStation(copy: PersonCopy): PersonCopy {
  return {
    ...copy,
    groups: null,
    renewedAt: 0,
    sites: copy.sites.map(({ site, exception }) => ({
      site,
      exception: exception && WITHHELD,
      at: 0,
    })),
    templates: copy.templates.map((template) => ({ ...template, createdAt: 0 })),
  };
}

export function digestOf(copy: PersonCopy): string {
  const fields = [
    [copy.uuid, copy.id, copy.name, copy.status, copy.suspended, copy.issue],
    [copy.validFrom, copy.validUntil, copy.groups, copy.card, copy.cardDigest, copy.renewedAt],
    copy.sites.map(({ site, exception, at }) => [site, exception, at]),
    copy.templates.map((one) => [one.site, one.issue, one.format, one.sensor, one.createdAt]),
  ];
  const sha256 = createHash('sha256').update(JSON.stringify(fields));
  for (const { hash } of copy.templates) sha256.update(hash);
  return sha256.digest('base64url');
}

/** The log's details about them stay, for the desk has yet to hear some of them. */
export function removeCopy(registry: Registry, person: Person): void {
  destroyReferences(registry, person);
  registry.people.remove(person);
}

/** Inside a transaction: returns a function that stores copies. A count of failures survives it. */
export function copyWriter(registry: Registry, key: Key): (copy: PersonCopy) => Person {
  const { people, templates } = registry;
  const formats = new Map(
    MODALITIES.map((modality) => [modality, templates.addFormat(formatOf(modality))]),
  );
  return (copy) => {
    const { sites, templates: held, ...fields } = copy;
    for (const before of people.clashingWith(fields)) {
      if (before.uuid === copy.uuid) {
        people.removeSites(before);
        templates.destroy(key, before.number);
      } else {
        // They have lost this ID or card. If they are to stay, their own copy is on its way.
        removeCopy(registry, before);
      }
    }
    const person = people.put(fields);
    for (const record of sites) people.putSite(person, record);
    for (const template of held) {
      requireKnownFormat(template);
      const modality = modalityOf(template.site);
      templates.add({
        ...template,
        key: key.number,
        person: person.number,
        format: formats.get(modality)!,
        headBytes: headBytesOf(registry.ring.body.kind, key, person, modality),
      });
    }
    return person;
  };
}
