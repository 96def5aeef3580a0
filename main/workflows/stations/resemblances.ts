// Enrollments in the queue are in no gallery. Whoever enrolls while they wait is compared with
// them here, so that the administrator who decides sees every likely duplicate.
import { modalityOf, type Site } from '../../../shared/sites.ts';
import type { Registry } from '../../store/registry.ts';
import type { Probe } from '../recognition/search.ts';
import { sharedToken } from '../recognition/tokens.ts';
import type { Workspace } from '../workspace.ts';
import { decode } from './cbor.ts';
import type { BranchEnrollment } from './frames.ts';

export interface Resemblance {
  /** The UUID of someone in the registry or in the queue. */
  person: string;
  site: Site;
  score: number;
  threshold: number;
}

export interface Searched {
  enrollment: BranchEnrollment;
  found: Resemblance[];
  /** Whether it came without the probe hashes for some of the registry. */
  unchecked: boolean;
}

export interface Waiting extends Searched {
  number: number;
  peer: number;
}

type Outcome = Omit<Searched, 'enrollment'>;

export function waitingEnrollments({ branchWork }: Registry): Waiting[] {
  return branchWork.queue().map(({ number, peer, search, enrollment }) => ({
    number,
    peer,
    enrollment: decode<BranchEnrollment>(enrollment),
    ...(JSON.parse(search) as Outcome),
  }));
}

export async function resemblingInQueue(
  { registry, engine }: Workspace,
  waiting: readonly Waiting[],
  probe: Probe,
  threshold: number,
): Promise<Resemblance[]> {
  const { modality } = probe;
  const key = registry.keys.own();
  const references = waiting.flatMap(({ enrollment: { person, references } }) =>
    references
      .filter((one) => one.key === key.id && one.issue === person.issue)
      .filter(({ site }) => modalityOf(site) === modality)
      .map((reference) => ({ ...reference, person: person.uuid })),
  );
  const found: Resemblance[] = [];
  for (const [issue, shelf] of Map.groupBy(references, (reference) => reference.issue)) {
    const token = sharedToken(registry, key, modality, issue);
    const hashes = await probe.hashedUnder(token, issue);
    if (!hashes) continue;
    const templates = shelf.map(({ hash }) => new Uint8Array(hash) as typeof hash);
    const scores = await engine.compare(modality, token, hashes, templates);
    found.push(
      ...shelf.map(({ person, site }, at) => ({ person, site, score: scores[at], threshold })),
    );
  }
  return found.filter(({ score }) => score >= threshold);
}

/** Inside a transaction: tells each waiting enrollment among `found` of this newcomer. */
export function noteResemblances(
  { branchWork }: Registry,
  newcomer: string,
  found: readonly Resemblance[],
): void {
  for (const { person, ...likeness } of found) {
    for (const { number, search } of branchWork.searchesOf(person)) {
      const outcome = JSON.parse(search) as Outcome;
      outcome.found.push({ ...likeness, person: newcomer });
      branchWork.setSearch(number, JSON.stringify(outcome));
    }
  }
}
