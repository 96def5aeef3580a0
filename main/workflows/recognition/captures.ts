import { randomUUID } from 'node:crypto';
import type { RetakeReason, Sample } from '../../../shared/capture.ts';
import type { HeldCapture, Retake } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Site } from '../../../shared/sites.ts';
import type { Engine, FeaturesId } from '../../workers/engine-api.ts';

/** A capture that passed the quality gate. Nothing else can reach a comparison. */
export interface GoodCapture {
  id: string;
  site: Site;
  sensor: string;
  quality: number;
  features: FeaturesId;
}

type Held = Omit<GoodCapture, 'features'> & {
  features: FeaturesId | null;
  retake: RetakeReason | null;
};

export const isRetake = (value: object): value is Retake =>
  'outcome' in value && value.outcome === 'retake';

/** The captures that workflows in progress may use. Their features stay in the engine. */
export class Captures {
  readonly #engine: Engine;
  readonly #held = new Map<string, Held>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** `sensor` is the model that a template will record. */
  async take(sample: Sample, site: Site, sensor: string): Promise<HeldCapture> {
    const { features, ...inspection } = await this.#engine.capture(sample, site);
    const { score, retake } = inspection.quality;
    const id = randomUUID();
    this.#held.set(id, { id, site, sensor, features, quality: score, retake });
    await this.discard([...this.#held.keys()].slice(0, -LIMITS.heldCaptures));
    return { id, site, ...inspection };
  }

  holds(id: string): boolean {
    return this.#held.has(id);
  }

  /** The captures, or a retake for the first that is not good. */
  good(ids: readonly string[]): GoodCapture[] | Retake {
    const captures = [...new Set(ids)].map((id) => {
      const held = this.#held.get(id);
      if (!held) throw new VeilmarkError('capture-expired');
      return held;
    });
    const bad = captures.find(({ features }) => features === null);
    return bad
      ? { outcome: 'retake', site: bad.site, reason: bad.retake!, capture: bad.id }
      : (captures as GoodCapture[]);
  }

  async discard(ids: readonly string[]): Promise<void> {
    const features = ids.flatMap((id) => this.#held.get(id)?.features ?? []);
    for (const id of ids) this.#held.delete(id);
    if (features.length > 0) await this.#engine.release(features);
  }
}
