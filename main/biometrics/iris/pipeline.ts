import type { GreyImage, RetakeReason } from '../../../shared/capture.ts';
import type { Extraction, Pipeline } from '../types.ts';
import { toBands } from './bands.ts';
import { boundariesOf } from './boundaries.ts';
import { combine } from './combine.ts';
import { align } from './compare.ts';
import { encode } from './encode.ts';
import { greyRange, shrink, stretch } from './grey-filters.ts';
import type { IrisCode } from './iris-code.ts';
import { maskLashes } from './lashes.ts';
import { measure } from './measure.ts';
import { assess, isEye } from './quality.ts';
import { segment } from './segment.ts';
import { unwrap } from './unwrap.ts';

/** Larger images are shrunk to this, which leaves an iris more pixels than its code can use. */
const WORKING_PIXELS = 800 * 600;
const LEAST_SIDE = 32;
/** An image whose greys span less than this is blank. */
const LEAST_RANGE = 12;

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
  const shrunkBy = Math.ceil(Math.sqrt(original.pixels.length / WORKING_PIXELS));
  if (!(Math.min(original.width, original.height) / shrunkBy >= LEAST_SIDE))
    return nothing('eye-not-found');
  const shrunk = shrink(original, shrunkBy);
  const { black, white } = greyRange(shrunk);
  if (white - black < LEAST_RANGE) return nothing('blank');

  const image = stretch(shrunk, black, white);
  const eye = segment(image);
  if (!eye) return nothing('eye-not-found');
  const bands = toBands(maskLashes(unwrap(image, eye)));
  const measures = measure(shrunk, eye, bands, { shrunkBy, greysPerLevel: (white - black) / 255 });
  if (!isEye(measures)) return nothing('eye-not-found');
  return {
    features: encode(bands),
    quality: assess(measures),
    boundaries: boundariesOf(image, eye),
  };
}

function nothing(retake: RetakeReason): Extraction<IrisCode> {
  return { features: null, quality: { score: 0, retake, measures: {} }, boundaries: [] };
}
