import { readFileSync, statSync } from 'node:fs';
import type { GreyImage } from '../../shared/capture.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Modality } from '../../shared/sites.ts';
import { checkFileSize } from '../biometrics/image/limits.ts';
import { CURRENT } from '../biometrics/modalities.ts';
import { deriveToken } from '../biometrics/protection/token.ts';
import { drawCapture } from '../biometrics/synthetic/draw.ts';
import type { Hasher, Template, Token } from '../biometrics/types.ts';
import { loadCodec, readSample } from '../workers/read-sample.ts';
import { INVERSIONS } from './attacks/inversions.ts';
import { type WeberHistograms, weberHistograms } from './paper-features/weber-histograms.ts';
import { createScheme, type SchemeChoice } from './schemes.ts';
import { gather, type Timed, timed } from './timing.ts';

export type ImageSource = { path: string } | { subject: number; capture: number };

/** A scheme under one of the lab's tokens, which are named and not secret. */
export interface Keying {
  scheme: SchemeChoice;
  token: string;
}

export type Outcome = 'accepted' | 'retake' | 'failed';

export function labToken(name: string): Token {
  return deriveToken(Buffer.from(name), 'lab', 0);
}

/** One thread's share of a corpus: the features of some subjects. */
export class CorpusShare {
  readonly #modality: Modality;
  /** By subject and sample. Null where an image gave none. */
  readonly #features = new Map<number, unknown[]>();
  #references: (Template | null)[] = [];
  #expanded: { keying: string; hasher: Hasher<unknown> } | undefined;

  constructor(modality: Modality) {
    this.#modality = modality;
  }

  async extract(subject: number, sources: readonly ImageSource[]): Promise<Timed<Outcome[]>> {
    const samples: unknown[] = [];
    const outcomes: Timed<Outcome[]>[] = [];
    for (const source of sources) {
      const read = await this.#reader(source);
      const { value, milliseconds } = await timed(1, async () => {
        const image = await read();
        return image && CURRENT[this.#modality].pipeline.extract(image);
      });
      samples.push(value?.features ?? null);
      const outcome = !value?.features ? 'failed' : value.quality.retake ? 'retake' : 'accepted';
      outcomes.push({ value: [outcome], milliseconds });
    }
    this.#features.set(subject, samples);
    return gather(outcomes);
  }

  async weberHistograms(sources: readonly ImageSource[]): Promise<(WeberHistograms | null)[]> {
    const histograms: (WeberHistograms | null)[] = [];
    for (const source of sources) {
      const image = await (await this.#reader(source))();
      histograms.push(image && weberHistograms(image));
    }
    return histograms;
  }

  /** Every subject's features after the vein paper, fitted on some of the images. */
  async paperFeatures(
    fitted: (WeberHistograms | null)[],
    subjects: (WeberHistograms | null)[][],
  ): Promise<{ dimensions: number; bySubject: unknown[][] }> {
    // Every lab thread loads this file, and only this needs the matrix library.
    const { fitPaperFeatures } = await import('./paper-features/fit.ts');
    try {
      const features = fitPaperFeatures(fitted.filter((image) => image !== null));
      const bySubject = subjects.map((images) =>
        images.map((image) => image && features.apply(image)),
      );
      return { dimensions: features.dimensions, bySubject };
    } catch (error) {
      throw error instanceof RangeError ? new VeilmarkError('too-few-to-fit') : error;
    }
  }

  /** Takes features that were made elsewhere. */
  adopt(subject: number, samples: unknown[]): void {
    this.#features.set(subject, samples);
  }

  featuresOf(subject: number, sample: number): unknown {
    return this.#features.get(subject)![sample];
  }

  /** A template for each group of a subject's samples, from those in it that gave features. */
  protect(
    keying: Keying,
    subject: number,
    groups: number[][],
  ): Promise<Timed<(Template | null)[]>> {
    const hasher = this.#hasher(keying);
    const { pipeline } = CURRENT[this.#modality];
    return timed(groups.length, () =>
      groups.map((group) => {
        const samples = group.map((sample) => this.#features.get(subject)![sample]).filter(Boolean);
        if (samples.length === 0) return null;
        return hasher.protect(samples.length === 1 ? samples[0] : pipeline.combine(samples));
      }),
    );
  }

  setReferences(references: (Template | null)[]): void {
    this.#references = references;
  }

  /** Each probe's scores against the references it lists: NaN where either side has no features. */
  score(
    keying: Keying,
    subject: number,
    probes: readonly { sample: number; against: Uint32Array }[],
  ): Promise<Timed<Float32Array[]>> {
    const hasher = this.#hasher(keying);
    return timed(probes.length, () =>
      probes.map(({ sample, against }) => {
        const features = this.#features.get(subject)![sample];
        if (!features) return new Float32Array(against.length).fill(NaN);
        const references = Array.from(against, (index) => this.#references[index]);
        const scores = hasher.compare(
          hasher.probe(features),
          references.filter((one) => one !== null),
        );
        let next = 0;
        return Float32Array.from(references, (reference) => (reference ? scores[next++] : NaN));
      }),
    );
  }

  /**
   * Inverts a stolen template with the token that the thief holds, and tries the guess against
   * the same enrollment under a fresh token, which is what a spare key holds.
   */
  steal(
    subject: number,
    stolen: Keying,
    heldToken: string,
    fresh: Keying,
  ): { recovered: number; score: number } {
    const original = this.#features.get(subject)!.find(Boolean);
    const inversion = INVERSIONS[this.#modality];
    const template = this.#hasher(stolen).protect(original);
    const guess = inversion.invert(
      createScheme(this.#modality, stolen.scheme),
      labToken(heldToken),
      template,
    );
    const hasher = this.#hasher(fresh);
    const [score] = hasher.compare(hasher.probe(guess), [hasher.protect(original)]);
    return { recovered: inversion.recovered(original, guess), score };
  }

  #hasher(keying: Keying): Hasher<unknown> {
    if (this.#expanded?.keying !== JSON.stringify(keying)) {
      this.#expanded?.hasher.wipe();
      const hasher = createScheme(this.#modality, keying.scheme).expand(labToken(keying.token));
      this.#expanded = { keying: JSON.stringify(keying), hasher };
    }
    return this.#expanded.hasher;
  }

  /** Does what a sensor would not have to, and leaves only the decoding to be timed. */
  async #reader(source: ImageSource): Promise<() => Promise<GreyImage | null>> {
    if ('subject' in source) {
      const image = drawCapture(this.#modality, source.subject, source.capture);
      return () => Promise.resolve(image);
    }
    await loadCodec();
    return async () => {
      try {
        checkFileSize(statSync(source.path).size);
        return await readSample(
          { encoded: readFileSync(source.path) },
          { modality: this.#modality },
        );
      } catch (error) {
        if (error instanceof VeilmarkError) return null;
        throw error;
      }
    };
  }
}
