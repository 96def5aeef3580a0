import type { GreyImage, RetakeReason } from '../../../shared/capture.ts';
import type { Extraction, Pipeline } from '../types.ts';
import { boundariesOf } from './boundaries.ts';
import { combine } from './combine.ts';
import { align } from './compare.ts';
import { encode } from './encode.ts';
import { shrink } from './grey-filters.ts';
import type { IrisCode } from './iris-code.ts';
import { assess } from './quality.ts';
import { segment } from './segment.ts';
import { unwrap } from './unwrap.ts';

/** Larger images are shrunk to this, which leaves an iris more pixels than its code can use. */
const WORKING_PIXELS = 800 * 600;
const LEAST_SIDE = 32;

export const irisPipeline: Pipeline<IrisCode> = {
  modality: 'iris',
  version: 1,
  extract,
  combine,
  comparePlain: (probe, references) =>
    Float32Array.from(align(probe, references), ({ score }) => score),
  wipe({ bits, reliability }) {
    bits.fill(0);
    reliability.fill(0);
  },
};

function extract(original: GreyImage): Extraction<IrisCode> {
  if (original.pixels.every((grey) => Math.abs(grey - original.pixels[0]) < 8))
    return nothing('blank');
  const image = shrink(original, Math.ceil(Math.sqrt(original.pixels.length / WORKING_PIXELS)));
  const eye = Math.min(image.width, image.height) >= LEAST_SIDE && segment(image);
  if (!eye) return nothing('eye-not-found');
  const strip = unwrap(image, eye);
  return {
    features: encode(strip),
    quality: assess(eye, strip),
    boundaries: boundariesOf(image, eye),
  };
}

function nothing(retake: RetakeReason): Extraction<IrisCode> {
  return { features: null, quality: { score: 0, retake, measures: {} }, boundaries: [] };
}
