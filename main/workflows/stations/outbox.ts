// A branch holds what the desk sent, with its own unacknowledged enrollments laid over it.
import { randomUUID } from 'node:crypto';
import { modalityOf } from '../../../shared/sites.ts';
import type { PersonFields } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { type EnrollmentRecord, storeEnrollment } from '../recognition/enrollment-record.ts';
import { makeReferences, type NewReference } from '../recognition/references.ts';
import type { SiteSamples } from '../recognition/samples.ts';
import { needsCard, sharedToken } from '../recognition/tokens.ts';
import type { Workspace } from '../workspace.ts';
import { decode, encode } from './cbor.ts';
import { copiesOf, copyWriter, CURRENT_TAGS, removeCopy } from './copies.ts';
import { captured, conflictsOf, fieldsFor, recordFor, targetOf } from './enrollments.ts';
import type { BranchEnrollment, CarriedProbes, PersonCopy } from './frames.ts';

export interface Unsent {
  enrollment: BranchEnrollment;
  probes: CarriedProbes;
}

/** Under each key and issue number that the main desk may be searching by when they arrive. */
function hashProbes(
  { registry, engine }: Workspace,
  samples: readonly SiteSamples[],
): Promise<CarriedProbes> {
  const issues = new Set([0, ...registry.people.issuesInUse()].flatMap((one) => [one, one + 1]));
  const keys = registry.keys.live().filter(({ pool }) => pool === 'desk');
  const hashing = samples.flatMap(([{ site, features }]) =>
    keys.flatMap((key) =>
      [...issues].map(async (issue) => {
        const token = sharedToken(registry, key, modalityOf(site), issue);
        return { site, key: key.id, issue, hashes: await engine.hashProbe(features, token) };
      }),
    ),
  );
  return Promise.all(hashing);
}

/**
 * It also hashes under their next issue number. Should they be revoked or erased in the meantime,
 * an administrator can then accept the enrollment without bringing back tokens that were ended.
 */
export async function prepareUnsent(
  workspace: Workspace,
  fields: PersonFields,
  { name, consents, sites, references }: EnrollmentRecord,
  samples: readonly SiteSamples[],
  allowed: string[],
): Promise<Unsent> {
  const { people, keys } = workspace.registry;
  const next = { ...fields, issue: fields.issue + 1, card: 'none' as const };
  const [probes, ...reissued] = await Promise.all([
    hashProbes(workspace, samples),
    ...samples.map((site) => makeReferences(workspace, next, site, keys.live())),
  ]);
  const carried = (holder: PersonFields, made: NewReference[]): BranchEnrollment['references'] =>
    made.map(({ key, ...template }) => ({
      ...template,
      key: key.id,
      issue: holder.issue,
      format: CURRENT_TAGS[modalityOf(template.site)],
      card: needsCard(key, holder) ? holder.cardDigest : null,
    }));
  const { uuid, id, issue } = fields;
  const known = people.byUuid(uuid);
  const enrollment = {
    id: randomUUID(),
    person: { uuid, id, name, issue },
    sitesBefore: known ? captured(people.sitesOf(known)) : [],
    consents,
    sites,
    references: [...carried(fields, references), ...carried(next, reissued.flat())],
    allowed,
  };
  return { enrollment, probes };
}

function keepOriginal(registry: Registry, uuid: string): void {
  const person = registry.people.byUuid(uuid);
  const original = person && encode(copiesOf(registry, registry.keys.own(), [person])[0]);
  registry.branchWork.keepOriginal(uuid, original ?? null);
}

/** Inside the enrollment's transaction, before it changes the person. */
export function keepUnsent(registry: Registry, { enrollment, probes }: Unsent): void {
  const { id, person } = enrollment;
  keepOriginal(registry, person.uuid);
  registry.branchWork.addUnsent({
    id,
    person: person.uuid,
    enrollment: encode(enrollment),
    probes: encode(probes),
  });
}

/** Before a bundle is applied: leaves just what the desk sent. Returns whom the outbox concerned. */
export function setUnsentAside(registry: Registry, acknowledged: readonly string[]): string[] {
  const { branchWork, people, keys } = registry;
  const concerned = branchWork.unsent().map(({ person }) => person);
  if (concerned.length === 0) return [];
  const write = copyWriter(registry, keys.own());
  for (const { person: uuid, original } of branchWork.originals()) {
    const person = people.byUuid(uuid)!;
    people.removeConsents(person);
    if (original) write(decode<PersonCopy>(original));
    else removeCopy(registry, person);
  }
  branchWork.forgetOriginals();
  for (const id of acknowledged) branchWork.removeUnsent(id);
  return concerned;
}

/**
 * After a bundle is applied. What the desk will hold for a decision stays out of use here too.
 * Returns those of `concerned` of whom nothing is left.
 */
export function putUnsentBack(registry: Registry, concerned: readonly string[]): string[] {
  const { branchWork, people } = registry;
  const unsent = branchWork.unsent();
  for (const { id } of unsent) {
    const enrollment = decode<BranchEnrollment>(branchWork.unsentEnrollment(id));
    if (conflictsOf(registry, enrollment).length > 0) continue;
    const target = targetOf(registry, enrollment);
    const fields = fieldsFor(registry, enrollment, target);
    const record = recordFor(registry, enrollment, fields);
    if (!record || fields.uuid !== enrollment.person.uuid) continue;
    keepOriginal(registry, fields.uuid);
    storeEnrollment(registry, fields, record);
  }
  const waiting = new Set(unsent.map(({ person }) => person));
  return concerned.filter((uuid) => !waiting.has(uuid) && !people.byUuid(uuid));
}
