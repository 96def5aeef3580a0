import { availableParallelism } from 'node:os';
import type { Remote } from 'comlink';
import type { Engine } from './engine-api.ts';
import type { EngineThread } from './engine-thread.ts';
import { Gallery } from './gallery.ts';
import { Thread } from './thread.ts';

let standby: Engine | undefined;

/** Gets the next engine ready while a passphrase is typed or checked. It holds nothing. */
export function prepareEngine(step: 'loadCodec' | 'warmUp'): void {
  // A fault here comes back, and is reported, with the first capture.
  (standby ??= createEngine())[step]().catch(() => undefined);
}

export function startEngine(): Engine {
  const engine = standby ?? createEngine();
  standby = undefined;
  return engine;
}

/** No thread starts until it has work. */
function createEngine(): Engine {
  let generation = 0;
  const createThread = (): Thread<EngineThread> =>
    new Thread('#engine-thread', () => {
      generation++;
      gallery.markIncomplete();
    });

  const searchers = Array.from({ length: availableParallelism() }, createThread);
  const gallery = new Gallery(searchers);
  /** Holds all features and expanded tokens. */
  const [matcher] = searchers;
  /** Frames have a thread to themselves, so that no comparison queues behind them. */
  const previewer = createThread();

  const ifMatcherStarted = async (
    work: (api: Remote<EngineThread>) => Promise<void>,
  ): Promise<void> => {
    if (matcher.started) await matcher.call(work);
  };

  return {
    loadCodec: () => matcher.call((api) => api.loadCodec()),
    warmUp: () => matcher.call((api) => api.warmUp()),
    inspect: (...args) => previewer.call((api) => api.inspect(...args)),
    capture: (...args) => matcher.call((api) => api.capture(...args)),
    release: (features) => ifMatcherStarted((api) => api.release(features)),

    resemble: (...args) => matcher.call((api) => api.resemble(...args)),
    protect: (...args) => matcher.call((api) => api.protect(...args)),
    hashProbe: (...args) => matcher.call((api) => api.hashProbe(...args)),
    compare: (...args) => matcher.call((api) => api.compare(...args)),

    addToGallery: (block) => gallery.add(block),
    removeFromGallery: (ids) => gallery.remove(ids),
    clearGallery: () => gallery.clear(),
    shortlist: (...args) => gallery.shortlist(...args),

    get generation() {
      return generation;
    },
    forgetTokens: () => ifMatcherStarted((api) => api.forgetTokens()),
    async close() {
      await Promise.allSettled([ifMatcherStarted((api) => api.wipe())]);
      gallery.markIncomplete();
      await Promise.all([previewer, ...searchers].map((thread) => thread.stop()));
    },
  };
}
