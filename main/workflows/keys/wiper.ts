import { setImmediate } from 'node:timers/promises';
import type { Task } from '../../../shared/progress.ts';
import type { Key } from '../../store/keys.ts';
import { Queue } from '../../store/queue.ts';
import type { Registry } from '../../store/registry.ts';

/** Small enough that a verification never waits long for its turn. */
const BATCH = 1000;

/** Wipes the templates of revoked keys in the background. What a crash leaves, the next run finds. */
export class Wiper {
  readonly #registry: Registry;
  readonly #runs = new Queue();
  #watcher: Task | undefined;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  #nextKey(): Key | undefined {
    const { keys, templates } = this.#registry;
    return keys.all().find((key) => key.state === 'revoked' && templates.lastPerson(key) > 0);
  }

  #left(): number {
    const { keys, templates } = this.#registry;
    const revoked = keys.all().filter(({ state }) => state === 'revoked');
    return revoked.reduce((sum, key) => sum + templates.count(key), 0);
  }

  /** Whoever waits for it may watch it, also if it is already running. */
  finish(watcher = this.#watcher): Promise<void> {
    this.#watcher = watcher;
    return this.#runs.run(async () => {
      let total: number | undefined;
      for (let done = 0; this.#nextKey(); done += BATCH) {
        this.#watcher?.report({ stage: 'wiping', done, total: (total ??= done + this.#left()) });
        // Looked up again in the transaction: the first look may have seen one that rolled back.
        await this.#registry.transact(() => {
          const key = this.#nextKey();
          if (key) this.#registry.templates.wipe(key, BATCH);
        });
        await setImmediate();
      }
    });
  }

  /** Locking waits for the wipe, or a revocation from the command line would leave it undone. */
  close(): Promise<void> {
    return this.#runs.run(() => undefined);
  }
}
