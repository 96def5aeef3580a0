import type { Inspection, Sample } from '../../shared/capture.ts';
import type { Modality, Site } from '../../shared/sites.ts';
import type { ProbeHashes, Template, Token } from '../biometrics/types.ts';

/** Names features that a worker holds. The features themselves never leave it. */
export type FeaturesId = string & { readonly kind: 'features-id' };

export interface Capture extends Inspection {
  /** Null when the sample must be retaken, so that a bad capture cannot reach a comparison. */
  features: FeaturesId | null;
}

/** Template heads for the gallery, with the caller's own number for each. */
export interface GalleryBlock {
  modality: Modality;
  /** Templates under one token share a shelf, since a probe is hashed once for each token. */
  shelf: number;
  ids: number[];
  heads: Uint8Array;
}

/** Everything biometric that workflows may ask for. All of it runs in worker threads. */
export interface Engine {
  /** Starts a thread, ready to decode an image file. */
  loadCodec(): Promise<void>;
  /** Starts a thread and runs each pipeline, so that the first capture does not wait. */
  warmUp(): Promise<void>;
  /** Decodes and measures a sample, and keeps nothing: for live previews. */
  inspect(sample: Sample, modality: Modality): Promise<Inspection>;
  /** As `inspect`, and holds the features until `release`. */
  capture(sample: Sample, site: Site): Promise<Capture>;
  release(features: readonly FeaturesId[]): Promise<void>;

  /** Scores one capture against others of its modality, under a throwaway token. */
  resemble(probe: FeaturesId, others: readonly FeaturesId[]): Promise<number[]>;
  /** Combines samples of one site, and gives a template for each token. */
  protect(samples: readonly FeaturesId[], tokens: readonly Token[]): Promise<Template[]>;
  hashProbe(probe: FeaturesId, token: Token): Promise<ProbeHashes>;
  compare(
    modality: Modality,
    token: Token,
    probe: ProbeHashes,
    references: readonly Template[],
  ): Promise<number[]>;

  addToGallery(block: GalleryBlock): Promise<void>;
  removeFromGallery(ids: readonly number[]): Promise<void>;
  clearGallery(): Promise<void>;
  /** The first pass, on every core: the ids on a shelf that deserve a full comparison. */
  shortlist(modality: Modality, shelf: number, probe: ProbeHashes): Promise<number[]>;

  /** Changes when a worker crashes. `shortlist` then refuses until the gallery is cleared. */
  readonly generation: number;
  /** Wipes the expanded tokens, as when a key is revoked. */
  forgetTokens(): Promise<void>;
  /** Wipes features, tokens and gallery, and ends the threads. */
  close(): Promise<void>;
}
