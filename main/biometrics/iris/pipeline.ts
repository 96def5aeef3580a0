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
import { assess, whyNoEye } from './quality.ts';
import { segment } from './segment.ts';
import { unwrap } from './unwrap.ts';

/** Larger images are shrunk to this, unless that leaves the iris a radius under `AMPLE_RADIUS`. */
const WORKING_PIXELS = 800 * 600;
const AMPLE_RADIUS = 80;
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

function extract(image: GreyImage): Extraction<IrisCode> {
  const factor = Math.ceil(Math.sqrt(image.pixels.length / WORKING_PIXELS));
  if (!(Math.min(image.width, image.height) / factor >= LEAST_SIDE))
    return nothing('eye-not-found');
  const coarse = extractAtSize(shrink(image, factor));
  if (factor === 1 || coarse.quality.measures.irisRadius >= AMPLE_RADIUS) return coarse;
  if (coarse.features) irisPipeline.wipe(coarse.features);
  return extractAtSize(shrink(image, Math.ceil(factor / 2)));
}

function extractAtSize(original: GreyImage): Extraction<IrisCode> {
  const { black, white } = greyRange(original);
  if (white - black < LEAST_RANGE) return nothing('blank');

  const image = stretch(original, black, white);
  const eye = segment(image);
  if (!eye) return nothing('eye-not-found');
  const bands = toBands(maskLashes(unwrap(image, eye)));
  const measures = measure(original, eye, bands, (white - black) / 255);
  const retake = whyNoEye(measures);
  if (retake) return nothing(retake);
  return {
    features: encode(bands),
    quality: assess(measures),
    boundaries: boundariesOf(image, eye),
  };
}

function nothing(retake: RetakeReason): Extraction<IrisCode> {
  return { features: null, quality: { score: 0, retake, measures: {} }, boundaries: [] };
}
