import type { RegistryKind } from '../../../shared/roles.ts';
import { type Modality, modalityOf, type Site } from '../../../shared/sites.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import type { Template } from '../../biometrics/types.ts';
import type { TemplateMark } from '../../store/audit-log.ts';
import { digest } from '../../store/crypto.ts';
import type { Key } from '../../store/keys.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';
import type { GoodCapture } from './captures.ts';
import { formatOf, type Holder, needsCard, tokenFor } from './tokens.ts';

/** A template on its way into the store. */
export interface NewReference {
  key: Key;
  site: Site;
  sensor: string;
  hash: Template;
}

/** Hashes the samples of one site under each key. */
export async function makeReferences(
  { registry, engine }: Workspace,
  person: Holder,
  samples: readonly GoodCapture[],
  keys: readonly Key[],
  card?: string,
): Promise<NewReference[]> {
  if (keys.length === 0) return [];
  const [{ site, sensor }] = samples;
  const tokens = keys.map((key) => tokenFor(registry, key, modalityOf(site), person, card));
  const hashes = await engine.protect(
    samples.map(({ features }) => features),
    tokens,
  );
  return hashes.map((hash, index) => ({ key: keys[index], site, sensor, hash }));
}

/** How much of a template the gallery holds: nothing of one that is never searched. */
export function headBytesOf(
  kind: RegistryKind,
  key: Key,
  person: Pick<Person, 'card'>,
  modality: Modality,
): number {
  const searched = kind === 'station' ? !needsCard(key, person) : key.pool === 'desk';
  return searched ? CURRENT[modality].scheme.headBytes : 0;
}

/** Returns what the transaction's log entry must list as `added`. */
export function storeReferences(
  registry: Registry,
  person: Person,
  references: readonly NewReference[],
  createdAt: number,
): TemplateMark[] {
  registry.people.markChanged(person);
  return references.map(({ key, site, sensor, hash }) => {
    const modality = modalityOf(site);
    registry.templates.add({
      key: key.number,
      person: person.number,
      site,
      issue: person.issue,
      format: registry.templates.addFormat(formatOf(modality)),
      sensor,
      createdAt,
      headBytes: headBytesOf(registry.ring.body.kind, key, person, modality),
      hash,
    });
    return [site, key.id, digest(hash)];
  });
}

/** Destroys a person's templates, all or some. Returns what the log entry must list as `destroyed`. */
export function destroyReferences(
  registry: Registry,
  person: Person,
  only: { site?: Site; pool?: Key['pool'] } = {},
): TemplateMark[] {
  registry.people.markChanged(person);
  return registry.keys
    .all()
    .filter(({ pool }) => pool === (only.pool ?? pool))
    .flatMap((key) =>
      registry.templates
        .destroy(key, person.number, only.site)
        .map(({ site, hash }): TemplateMark => [site, key.id, digest(hash)]),
    );
}
