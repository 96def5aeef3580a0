import type { Boundary, GreyImage, Quality } from '../../shared/capture.ts';
import type { Modality } from '../../shared/sites.ts';

/** Bytes that the compiler will not mistake for bytes of another kind. */
export type Bytes<Kind extends string> = Uint8Array & { readonly kind: Kind };

/** 32 secret bytes, from which a scheme expands its pads, permutations and projections. */
export type Token = Bytes<'token'>;
/** The only biometric data that may be stored. */
export type Template = Bytes<'template'>;
/** A probe hashed at every shift or pose. Self-contained, so that it can travel in a receipt. */
export type ProbeHashes = Bytes<'probe-hashes'>;

export interface Extraction<Features> {
  /** Null when nothing could be found. A sample that the quality gate refuses may still have some. */
  features: Features | null;
  quality: Quality;
  boundaries: Boundary[];
}

/** Image to features. A released version is part of the stored format and never changes. */
export interface Pipeline<Features> {
  modality: Modality;
  version: number;
  extract(image: GreyImage): Extraction<Features>;
  /** Merges samples of one site into what a template is made from. */
  combine(samples: readonly Features[]): Features;
  /** Unprotected scores, for evaluation. Higher is more alike. */
  comparePlain(probe: Features, references: readonly Features[]): Float32Array;
  wipe(features: Features): void;
}

/** A protection scheme with its parameters fixed. */
export interface Scheme<Features> {
  name: string;
  parameters: Readonly<Record<string, number>>;
  templateBytes: number;
  expand(token: Token): Hasher<Features>;
  /** What can be told about a stored template without its token. */
  examine(template: Uint8Array): 'sound' | 'malformed' | 'degenerate';
}

/** A scheme under one expanded token. */
export interface Hasher<Features> {
  /** The memory it holds, for the bounded cache. */
  bytes: number;
  protect(features: Features): Template;
  probe(features: Features): ProbeHashes;
  /** Scores from 0 to 1 at the best shift or pose. Higher is more alike. */
  compare(probe: ProbeHashes, references: readonly Template[]): Float32Array;
  wipe(): void;
}

/** A scheme that a registry can search: a cheap pass over each template's head picks survivors. */
export interface SearchableScheme<Features> extends Scheme<Features> {
  /** The first pass reads this many bytes from the start of a template. */
  headBytes: number;
  /** How many of a gallery's best first-pass scores go on to the full comparison. */
  survivors(gallerySize: number): number;
  createScanner(): Scanner;
}

/** Template heads in numbered slots of kernel memory. It needs no token. */
export interface Scanner {
  /** Fills consecutive slots from concatenated heads, growing as needed. */
  write(firstSlot: number, heads: Uint8Array): void;
  erase(slot: number): void;
  /** A rank score for each of the first `slotCount` slots, valid until the next call. */
  scan(probe: ProbeHashes, slotCount: number): Uint16Array;
}
