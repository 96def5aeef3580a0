import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Inspection, Sample } from '../../shared/capture.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { MODALITIES, type Modality, modalityOf, type Site } from '../../shared/sites.ts';
import type { Offered } from '../biometrics/image/sample.ts';
import { shrink } from '../biometrics/image/shrink.ts';
import { CURRENT } from '../biometrics/modalities.ts';
import { throwawayToken } from '../biometrics/protection/token.ts';
import type { ProbeHashes, Template, Token } from '../biometrics/types.ts';
import type { Capture, FeaturesId, GalleryBlock } from './engine-api.ts';
import { HasherCache } from './hasher-cache.ts';
import { loadCodec, readSample } from './read-sample.ts';
import { type Ranked, Shelf } from './shelf.ts';
import { serve } from './thread.ts';

const PREVIEW_SIDE = 640;

interface Held {
  modality: Modality;
  features: unknown;
}

/** The compiler optimises a pipeline only after a few runs. */
const WARM_UP_ROUNDS = 5;

const held = new Map<FeaturesId, Held>();
const hashers = new HasherCache();
const shelves = new Map<string, Shelf>();
/** Nothing made under it leaves the thread, so one serves every `resemble`. */
const scratchToken = throwawayToken();
let warmed: Promise<void> | undefined;

async function extract(sample: Sample, offered: Offered): Promise<Inspection & Held> {
  const image = await readSample(sample, offered);
  try {
    const extraction = CURRENT[offered.modality].pipeline.extract(image);
    return { ...extraction, modality: offered.modality, preview: shrink(image, PREVIEW_SIDE) };
  } finally {
    image.pixels.fill(0);
  }
}

function wipe({ modality, features }: Held): void {
  if (features) CURRENT[modality].pipeline.wipe(features);
}

function lookUp(ids: readonly FeaturesId[]): { modality: Modality; samples: unknown[] } {
  const found = ids.map((id) => held.get(id));
  if (!found.every((entry) => entry !== undefined)) throw new VeilmarkError('capture-expired');
  const [{ modality }] = found;
  if (found.some((entry) => entry.modality !== modality)) throw new TypeError('Mixed modalities');
  return { modality, samples: found.map(({ features }) => features) };
}

async function runEachPipeline(): Promise<void> {
  const codec = await loadCodec();
  const { drawCapture } = await import('../biometrics/synthetic/draw.ts');
  for (const modality of MODALITIES) {
    const encoded = codec.encodePng(drawCapture(modality, 0, 0));
    for (let round = 0; round < WARM_UP_ROUNDS; round++) {
      const { features } = await extract({ encoded: encoded.slice() }, { modality });
      const hasher = hashers.take(modality, scratchToken.slice() as Token);
      hasher.compare(hasher.probe(features), [hasher.protect(features)]);
      // A real capture may be waiting.
      await setImmediate();
    }
  }
}

const api = {
  loadCodec: async (): Promise<void> => void (await loadCodec()),

  warmUp: (): Promise<void> => (warmed ??= runEachPipeline()),

  async inspect(sample: Sample, modality: Modality): Promise<Inspection> {
    const { features, quality, boundaries, preview } = await extract(sample, { modality });
    wipe({ modality, features });
    return { quality, boundaries, preview };
  },

  async capture(sample: Sample, site: Site): Promise<Capture> {
    const offered = { modality: modalityOf(site), site };
    const { modality, features, ...inspection } = await extract(sample, offered);
    if (!features || inspection.quality.retake) {
      wipe({ modality, features });
      return { ...inspection, features: null };
    }
    const id = randomUUID() as string as FeaturesId;
    held.set(id, { modality, features });
    return { ...inspection, features: id };
  },

  release(ids: readonly FeaturesId[]): void {
    for (const id of ids) {
      const entry = held.get(id);
      if (entry) wipe(entry);
      held.delete(id);
    }
  },

  resemble(probe: FeaturesId, others: readonly FeaturesId[]): number[] {
    const { modality, samples } = lookUp([probe, ...others]);
    const hasher = hashers.take(modality, scratchToken.slice() as Token);
    const references = samples.slice(1).map((features) => hasher.protect(features));
    return [...hasher.compare(hasher.probe(samples[0]), references)];
  },

  protect(ids: readonly FeaturesId[], tokens: readonly Token[]): Template[] {
    const { modality, samples } = lookUp(ids);
    const features = CURRENT[modality].pipeline.combine(samples);
    try {
      return tokens.map((token) =>
        hashers.take(modality, token.slice() as Token).protect(features),
      );
    } finally {
      for (const token of tokens) token.fill(0);
      if (!samples.includes(features)) wipe({ modality, features });
    }
  },

  hashProbe(probe: FeaturesId, token: Token): ProbeHashes {
    const { modality, samples } = lookUp([probe]);
    return hashers.take(modality, token).probe(samples[0]);
  },

  compare(
    modality: Modality,
    token: Token,
    probe: ProbeHashes,
    references: readonly Template[],
  ): number[] {
    return [...hashers.take(modality, token).compare(probe, references)];
  },

  addToGallery({ modality, shelf, ids, heads }: GalleryBlock): void {
    const name = `${modality} ${shelf}`;
    if (!shelves.has(name)) shelves.set(name, new Shelf(CURRENT[modality].scheme));
    shelves.get(name)!.add(ids, heads);
  },

  removeFromGallery(ids: readonly number[]): void {
    const removed = new Set(ids);
    for (const [name, shelf] of shelves) {
      shelf.remove(removed);
      if (shelf.size === 0) shelves.delete(name);
    }
  },

  clearGallery: (): void => shelves.clear(),

  shelfSize: (modality: Modality, shelf: number): number =>
    shelves.get(`${modality} ${shelf}`)?.size ?? 0,

  best: (modality: Modality, shelf: number, probe: ProbeHashes, count: number): Ranked[] =>
    shelves.get(`${modality} ${shelf}`)?.best(probe, count) ?? [],

  forgetTokens: (): void => hashers.clear(),

  wipe(): void {
    api.release([...held.keys()]);
    hashers.clear();
    shelves.clear();
  },
};

export type EngineThread = typeof api;

serve(api);
