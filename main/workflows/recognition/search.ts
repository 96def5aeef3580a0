import { randomInt } from 'node:crypto';
import type { Candidate } from '../../../shared/people.ts';
import type { Task } from '../../../shared/progress.ts';
import { type Modality, modalityOf, type Site, SITES } from '../../../shared/sites.ts';
import { searchThreshold } from '../../biometrics/decision/index.ts';
import type { ProbeHashes, Token } from '../../biometrics/types.ts';
import type { Person } from '../../store/people.ts';
import { placeOf } from '../../store/templates.ts';
import { statusOf } from '../people/summary.ts';
import type { Workspace } from '../workspace.ts';
import type { GoodCapture } from './captures.ts';
import { modelOf } from './thresholds.ts';
import { sharedToken } from './tokens.ts';

/** How many people's full scores each enrollment adds to the registry's impostor tally. */
const STRANGERS_SAMPLED = 32;

export interface Probe {
  modality: Modality;
  /** Undefined leaves that issue number's templates out of the search. */
  hashedUnder(token: Token, issue: number): Promise<ProbeHashes> | ProbeHashes | undefined;
}

export interface Hit {
  person: Person;
  site: Site;
  score: number;
  threshold: number;
}

export interface SearchResult {
  /** Best first. */
  hits: Hit[];
  threshold: number;
  /** Scores against people picked at random and not among the hits. */
  strangerScores: number[];
}

export function probeOf({ engine }: Workspace, { site, features }: GoodCapture): Probe {
  return { modality: modalityOf(site), hashedUnder: (token) => engine.hashProbe(features, token) };
}

export function candidateOf({ person, site, score, threshold }: Hit): Candidate {
  return { person: person.id, name: person.name, status: statusOf(person), site, score, threshold };
}

/**
 * Searches every site of the probe's modality, since an eye or finger may have been labelled wrongly.
 * `probeCount` is how many searches make up one decision, and share its false-match promise.
 */
export async function search(
  workspace: Workspace,
  probe: Probe,
  task: Task,
  { probeCount = 1, sampleStrangers = false } = {},
): Promise<SearchResult> {
  const { registry, engine, gallery } = workspace;
  const { modality } = probe;
  await gallery.catchUp((done, total) => task.report({ stage: 'loading-gallery', done, total }));
  const key = registry.keys.own();
  const shelves = gallery.shelves(modality);
  const size = shelves.reduce((sum, [, places]) => sum + places.size, 0);
  const threshold = searchThreshold(modelOf(registry, modality), Math.max(size, 1) * probeCount);
  const sampled = sampleStrangers ? randomPlaces(registry.templates.lastPerson(key)) : [];

  const byShelf = await Promise.all(
    shelves.map(async ([issue, shelved]) => {
      const token = sharedToken(registry, key, modality, issue);
      const hashes = await probe.hashedUnder(token, issue);
      if (!hashes) return [];
      const survivors = await engine.shortlist(modality, issue, hashes);
      const places = new Set([...survivors, ...sampled.filter((place) => shelved.has(place))]);
      const references = [...places].flatMap((place) => registry.templates.at(key, place) ?? []);
      const scores = await engine.compare(
        modality,
        token,
        hashes,
        references.map(({ hash }) => hash),
      );
      return references.map(({ person, site }, index) => ({ person, site, score: scores[index] }));
    }),
  );

  const scored = byShelf.flat();
  const hits = scored
    .filter(({ score }) => score >= threshold)
    .sort((a, b) => b.score - a.score)
    .map((hit) => ({ ...hit, threshold, person: registry.people.byNumber(hit.person)! }));
  const strangerScores = scored
    .filter(
      ({ person, site, score }) => score < threshold && sampled.includes(placeOf(person, site)),
    )
    .map(({ score }) => score);
  return { hits, threshold, strangerScores };
}

function randomPlaces(lastPerson: number): number[] {
  const people = Array.from(
    { length: STRANGERS_SAMPLED },
    () => 1 + randomInt(Math.max(lastPerson, 1)),
  );
  return people.flatMap((person) => SITES.map((site) => placeOf(person, site)));
}

/** Each person once, by their best hit. */
export function bestOfEach(hits: readonly Hit[]): Hit[] {
  return [...Map.groupBy(hits, ({ person }) => person.number).values()].map(([best]) => best);
}
