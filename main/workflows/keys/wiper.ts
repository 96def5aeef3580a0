import { setImmediate } from 'node:timers/promises';
import type { Key } from '../../store/keys.ts';
import { Queue } from '../../store/queue.ts';
import type { Registry } from '../../store/registry.ts';

/** Small enough that a verification never waits long for its turn. */
const BATCH = 1000;

/** Wipes the templates of revoked keys in the background. What a crash leaves, the next run finds. */
export class Wiper {
  readonly #registry: Registry;
  readonly #runs = new Queue();

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  #nextKey(): Key | undefined {
    const { keys, templates } = this.#registry;
    return keys.all().find((key) => key.state === 'revoked' && templates.lastPerson(key) > 0);
  }

  finish(): Promise<void> {
    return this.#runs.run(async () => {
      while (this.#nextKey()) {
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
