import type { Remote } from 'comlink';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Modality } from '../../shared/sites.ts';
import { CURRENT } from '../biometrics/modalities.ts';
import type { ProbeHashes } from '../biometrics/types.ts';
import type { GalleryBlock } from './engine-api.ts';
import type { EngineThread } from './engine-thread.ts';
import type { Thread } from './thread.ts';

/** A shelf is dealt to the threads in runs of this many heads, so a small one starts no thread. */
const RUN_LENGTH = 2048;

/** Template heads dealt out over threads, each head to one. */
export class Gallery {
  readonly #threads: readonly Thread<EngineThread>[];
  readonly #dealtByShelf = new Map<string, number>();
  #whole = true;

  constructor(threads: readonly Thread<EngineThread>[]) {
    this.#threads = threads;
  }

  async add({ modality, shelf, ids, heads }: GalleryBlock): Promise<void> {
    const { headBytes } = CURRENT[modality].scheme;
    if (heads.length !== ids.length * headBytes) throw new RangeError('One head for each id');
    const name = `${modality} ${shelf}`;
    const dealt = this.#dealtByShelf.get(name) ?? 0;
    this.#dealtByShelf.set(name, dealt + ids.length);

    const runs: Promise<void>[] = [];
    for (let start = 0, end; start < ids.length; start = end) {
      const run = Math.floor((dealt + start) / RUN_LENGTH);
      end = (run + 1) * RUN_LENGTH - dealt;
      // A copy, since posting a view would clone the whole buffer behind it.
      const runHeads = new Uint8Array(heads.subarray(start * headBytes, end * headBytes));
      const block = { modality, shelf, ids: ids.slice(start, end), heads: runHeads };
      runs.push(this.#threads[run % this.#threads.length].call((api) => api.addToGallery(block)));
    }
    await Promise.all(runs);
  }

  async remove(ids: readonly number[]): Promise<void> {
    await this.#onEach((api) => api.removeFromGallery(ids));
  }

  async clear(): Promise<void> {
    this.#dealtByShelf.clear();
    this.#whole = true;
    await this.#onEach((api) => api.clearGallery());
  }

  /** After a crash, a search of what is left could miss a duplicate, so none is allowed. */
  markIncomplete(): void {
    if (this.#dealtByShelf.size > 0) this.#whole = false;
  }

  async shortlist(modality: Modality, shelf: number, probe: ProbeHashes): Promise<number[]> {
    const sizes = await this.#onEach((api) => api.shelfSize(modality, shelf));
    const count = CURRENT[modality].scheme.survivors(sizes.reduce((sum, size) => sum + size, 0));
    const shares = await this.#onEach((api) => api.best(modality, shelf, probe, count));
    if (!this.#whole) throw new VeilmarkError('worker-crashed');
    return shares
      .flat()
      .sort((a, b) => b.rank - a.rank)
      .slice(0, count)
      .map(({ id }) => id);
  }

  #onEach<Result>(work: (api: Remote<EngineThread>) => Promise<Result>): Promise<Result[]> {
    const started = this.#threads.filter((thread) => thread.started);
    return Promise.all(started.map((thread) => thread.call(work)));
  }
}
