import { createRequire } from 'node:module';
import { parentPort, Worker } from 'node:worker_threads';
import { expose, type Remote, transferHandlers, wrap } from 'comlink';
import adapter, { type NodeEndpoint } from 'comlink/dist/umd/node-adapter.js';
import { type Fault, toFault, VeilmarkError } from '../../shared/errors.ts';

const endpoint = (port: unknown): ReturnType<typeof adapter> => adapter(port as NodeEndpoint);

/** Where an error arose, without its text, which could quote someone's details. */
function framesOf(error: unknown): string {
  const { cause, stack = '' } = Object(error) as Error;
  return typeof cause === 'string' ? cause : (stack.match(/^ +at .*$/gm)?.join('\n') ?? '');
}

// Comlink would keep only an error's text, and callers need its code.
transferHandlers.set('throw', {
  ...transferHandlers.get('throw')!,
  serialize: ({ value }: { value: unknown }) => [{ ...toFault(value), cause: framesOf(value) }, []],
  deserialize({ code, values, cause }: Fault & ErrorOptions) {
    throw new VeilmarkError(code, values, { cause });
  },
});

/** Called by a thread's entry file, with what the thread can do. */
export function serve(api: object): void {
  expose(api, endpoint(parentPort));
}

/** A worker thread that starts when first called, and again after a crash. */
export class Thread<Api> {
  readonly #entry: string;
  readonly #onCrash: () => void;
  readonly #waiting = new Set<(error: VeilmarkError) => void>();
  #running: { worker: Worker; api: Remote<Api> } | undefined;

  /** `entry` is a name in package.json's `imports`, which knows the source from the build. */
  constructor(entry: string, onCrash: () => void = () => undefined) {
    this.#entry = entry;
    this.#onCrash = onCrash;
  }

  get started(): boolean {
    return this.#running !== undefined;
  }

  async call<Result>(work: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const { worker, api } = (this.#running ??= this.#start());
    const { promise: ended, reject } = Promise.withResolvers<never>();
    this.#waiting.add(reject);
    worker.ref();
    try {
      return await Promise.race([ended, work(api)]);
    } finally {
      this.#waiting.delete(reject);
      // An idle thread does not keep the process alive.
      if (this.#waiting.size === 0) worker.unref();
    }
  }

  /** Ends the thread at once. Calls still under way fail as cancelled. */
  async stop(): Promise<void> {
    const worker = this.#running?.worker;
    this.#abandon(new VeilmarkError('cancelled'));
    await worker?.terminate();
  }

  #start(): { worker: Worker; api: Remote<Api> } {
    const worker = new Worker(createRequire(import.meta.url).resolve(this.#entry));
    const crashed = (cause: unknown): void => {
      if (this.#running?.worker !== worker) return;
      this.#abandon(new VeilmarkError('worker-crashed', {}, { cause }));
      this.#onCrash();
    };
    worker.on('error', crashed).on('exit', crashed);
    return { worker, api: wrap<Api>(endpoint(worker)) };
  }

  #abandon(error: VeilmarkError): void {
    this.#running = undefined;
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}
