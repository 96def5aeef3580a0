import { setTimeout } from 'node:timers/promises';
import { proxy, type Remote } from 'comlink';
import type { Caller } from '../../shared/contract/admit.ts';
import type { AppEvent, OutputOf, WorkflowCallName } from '../../shared/contract/index.ts';
import { Thread } from '../workers/thread.ts';
import type { Host } from '../workflows/host.ts';
import type { SessionThread } from './session-thread.ts';

/** The registry survives being cut off, so a thread that will not close is not waited for. */
const CLOSE_TIMEOUT_MS = 3000;

interface SessionOptions {
  folder: string;
  host: Host;
  emit: (event: AppEvent) => void;
  onCrash: () => void;
}

/** The main thread's handle on the session. After a crash, the next call gets a new, locked one. */
export class SessionLink {
  readonly #options: SessionOptions;
  readonly #thread: Thread<SessionThread>;
  #opened: Promise<void> | undefined;
  #answered = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#thread = new Thread('#session-thread', () => {
      // A thread that cannot even start is reported by its call: reloading would go round for ever.
      if (this.#answered) options.onCrash();
      this.#answered = false;
    });
    this.caller().catch(() => undefined);
  }

  call<Name extends WorkflowCallName>(name: Name, input: unknown): Promise<OutputOf<Name>> {
    return this.#use((api) => api.call(name, input));
  }

  caller(): Promise<Caller | null> {
    return this.#use((api) => api.caller());
  }

  /** Drops every key and ends the thread. */
  async close(): Promise<void> {
    if (!this.#thread.started) return;
    const closed = this.#thread.call((api) => api.close()).catch(() => undefined);
    await Promise.race([closed, setTimeout(CLOSE_TIMEOUT_MS)]);
    await this.#thread.stop();
  }

  async #use<Result>(work: (api: Remote<SessionThread>) => Promise<Result>): Promise<Result> {
    if (!this.#thread.started) {
      const { folder, host, emit } = this.#options;
      this.#opened = this.#thread.call((api) => api.open(folder, proxy(host), proxy(emit)));
    }
    await this.#opened;
    const result = await this.#thread.call(work);
    this.#answered = true;
    return result;
  }
}
