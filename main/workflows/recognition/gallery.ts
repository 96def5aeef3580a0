import { setImmediate } from 'node:timers/promises';
import { VeilmarkError } from '../../../shared/errors.ts';
import { MODALITIES, type Modality, SITES } from '../../../shared/sites.ts';
import type { Key } from '../../store/keys.ts';
import { Queue } from '../../store/queue.ts';
import type { Registry } from '../../store/registry.ts';
import { placeOf } from '../../store/templates.ts';
import type { Engine } from '../../workers/engine-api.ts';
import { formatOf } from './tokens.ts';

const PEOPLE_PER_BLOCK = 2048;
/** Past this many changes, loading afresh is quicker than following them. */
const MOST_CHANGES_FOLLOWED = 2000;

interface Loaded {
  keyId: string;
  generation: number;
  change: number;
  /** The places on each shelf. A shelf is an issue number. */
  shelves: Record<Modality, Map<number, Set<number>>>;
}

/** Keeps the engine's gallery equal to the searchable templates under the registry's own key. */
export class Gallery {
  readonly #registry: Registry;
  readonly #engine: Engine;
  readonly #updates = new Queue();
  #loaded: Loaded | null = null;
  #closed = false;

  constructor(registry: Registry, engine: Engine) {
    this.#registry = registry;
    this.#engine = engine;
  }

  /** Each issue number in use, with the places that it holds. Valid after `catchUp`. */
  shelves(modality: Modality): [issue: number, places: ReadonlySet<number>][] {
    return [...(this.#loaded?.shelves[modality] ?? [])].filter(([, places]) => places.size > 0);
  }

  catchUp(onProgress?: (done: number, total: number) => void): Promise<void> {
    return this.#updates.run(async () => {
      const { keys, people, templates } = this.#registry;
      // Read between transactions, so that the number never belongs to one that is rolled back.
      const [key, change] = await this.#registry.exclusively(
        () => [keys.own(), people.lastChange()] as const,
      );
      const { generation } = this.#engine;
      const before = this.#loaded;
      const current = before?.keyId === key.id && before.generation === generation;
      if (current && before.change === change) return;

      this.#loaded = null;
      if (current && change - before.change <= MOST_CHANGES_FOLLOWED) {
        const changes = await this.#registry.exclusively(() =>
          people.changesAfter(before.change, -1),
        );
        for (const { person } of changes) await this.#reload(before, key, person);
        this.#loaded = { ...before, change };
        return;
      }

      const loaded: Loaded = {
        keyId: key.id,
        generation,
        change,
        shelves: { iris: new Map(), vein: new Map() },
      };
      await this.#engine.clearGallery();
      const last = templates.lastPerson(key);
      for (let first = 0; first <= last && !this.#closed; first += PEOPLE_PER_BLOCK) {
        onProgress?.(first, last);
        await this.#add(loaded, key, first, first + PEOPLE_PER_BLOCK - 1);
        await setImmediate();
      }
      this.#loaded = loaded;
    });
  }

  async #reload(loaded: Loaded, key: Key, person: number): Promise<void> {
    const shelves = MODALITIES.flatMap((modality) => [...loaded.shelves[modality].values()]);
    const held = SITES.map((site) => placeOf(person, site)).filter((place) =>
      shelves.some((shelf) => shelf.delete(place)),
    );
    if (held.length > 0) await this.#engine.removeFromGallery(held);
    await this.#add(loaded, key, person, person);
  }

  async #add(
    { shelves }: Loaded,
    key: Key,
    firstPerson: number,
    lastPerson: number,
  ): Promise<void> {
    const { templates } = this.#registry;
    const blocks = await this.#registry.exclusively(() =>
      templates.heads(key, firstPerson, lastPerson),
    );
    for (const { format, issue, places, heads } of blocks) {
      const modality = MODALITIES.find(
        (candidate) => templates.findFormat(formatOf(candidate)) === format,
      );
      if (!modality) throw new VeilmarkError('template-format-unknown');
      const shelf = shelves[modality].get(issue) ?? new Set();
      shelves[modality].set(issue, shelf);
      for (const place of places) shelf.add(place);
      await this.#engine.addToGallery({ modality, shelf: issue, ids: places, heads });
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#updates.run(() => undefined);
  }
}
