import type { Task } from '../../../shared/progress.ts';
import { type Modality, modalityOf, type Site } from '../../../shared/sites.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import { syntheticIrisCode } from '../../biometrics/synthetic/iris-codes.ts';
import { syntheticVein } from '../../biometrics/synthetic/vein-vectors.ts';
import type { Key } from '../../store/keys.ts';
import { pace } from '../pace.ts';
import { storeReferences } from '../recognition/references.ts';
import { sharedToken } from '../recognition/tokens.ts';
import type { Workspace } from '../workspace.ts';

export interface Filling {
  sites?: readonly Site[];
  /** Left out, every live key, as enrolling does. */
  keys?: readonly Key[];
}

/** Each commit writes most pages of the indexes of UUIDs, so a large registry commits seldom. */
const PEOPLE_PER_COMMIT = 20_000;
const PEOPLE_PER_PAUSE = 200;
export const SYNTHETIC_FEATURES: Record<Modality, (seed: string) => unknown> = {
  iris: syntheticIrisCode,
  vein: syntheticVein,
};

export const syntheticId = (number: number): string => `S-${String(number).padStart(7, '0')}`;
/** What a synthetic person's features are drawn from, for drawing another capture of them. */
export const seedOf = (id: string, site: Site): string => `${id} ${site}`;

/** Stores what enrolling would, from features drawn with no image and with no duplicate search. */
export async function fillWithSyntheticPeople(
  workspace: Workspace,
  count: number,
  task: Task,
  { sites = ['left-eye', 'right-eye'], keys = workspace.registry.keys.live() }: Filling = {},
): Promise<void> {
  const { registry } = workspace;
  const { people, settings } = registry;
  const hashers = Object.fromEntries(
    [...new Set(sites.map(modalityOf))].map((modality) => [
      modality,
      keys.map((key) => CURRENT[modality].scheme.expand(sharedToken(registry, key, modality, 0))),
    ]),
  );

  const add = (number: number): void => {
    const at = workspace.now();
    const draft = people.draft(syntheticId(number), `Synthetic person ${number}`, at);
    const person = people.put({ ...draft, status: 'enrolled' });
    const consent = { wordingVersion: settings.wording.version, givenBy: 'person' } as const;
    people.addConsent(person, { ...consent, guardian: null, at });
    const references = sites.flatMap((site) => {
      people.putSite(person, { site, exception: null, at });
      const features = SYNTHETIC_FEATURES[modalityOf(site)](seedOf(person.id, site));
      return hashers[modalityOf(site)].map((hasher, index) => {
        return { key: keys[index], site, sensor: 'synthetic', hash: hasher.protect(features) };
      });
    });
    const added = storeReferences(registry, person, references, at);
    workspace.record('enrolled', person, {
      ...consent,
      id: person.id,
      sites: [...sites],
      exceptions: [],
      added,
    });
  };

  const before = people.count();
  try {
    for (let done = 0; done < count;) {
      await registry.transact(async () => {
        for (const end = Math.min(count, done + PEOPLE_PER_COMMIT); done < end; done++) {
          if (done % PEOPLE_PER_PAUSE === 0) await pace(task, 'preparing-demo', done, count);
          add(before + done + 1);
        }
      });
    }
  } finally {
    for (const hasher of Object.values(hashers).flat()) hasher.wipe();
  }
}
