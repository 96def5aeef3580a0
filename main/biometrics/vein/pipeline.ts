import type { GreyImage, RetakeReason } from '../../../shared/capture.ts';
import type { Extraction, Pipeline } from '../types.ts';
import { comparePlain } from './compare.ts';
import { findValleys } from './curvature.ts';
import { boundariesOf, locateFinger } from './orientation.ts';
import { roughQuantile } from './plane.ts';
import { pool } from './pooling.ts';
import { PROBE_POSES, REFERENCE_POSES } from './poses.ts';
import { assess } from './quality.ts';
import { couldHoldFinger, toWorkingSize } from './reduce.ts';
import { unwrap } from './unwrap.ts';
import { toVectors } from './vector.ts';
import type { VeinFeatures } from './vein-features.ts';
import { workspace } from './workspace.ts';

const MAX_REFERENCES = 3;

export const veinPipeline: Pipeline<VeinFeatures> = {
  modality: 'vein',
  version: 1,
  extract: (image) => workspace().scoped(() => extract(image)),
  combine,
  comparePlain,
  wipe({ references, poses }) {
    for (const vector of [...references, ...poses]) vector.fill(0);
  },
};

/** The finger alone, lying from left to right and laid flat; null where there is none. */
export function fingerRegion(capture: GreyImage): GreyImage | null {
  if (!couldHoldFinger(capture)) return null;
  return workspace().scoped(() => {
    const { width, height, values } = unwrap(locateFinger(toWorkingSize(capture)));
    return { width, height, pixels: Uint8Array.from(values, Math.round) };
  });
}

function extract(capture: GreyImage): Extraction<VeinFeatures> {
  if (!couldHoldFinger(capture)) return nothing('finger-absent');
  const image = toWorkingSize(capture);
  if (roughQuantile(image.values, 0.99) - roughQuantile(image.values, 0.01) < 6)
    return nothing('blank');
  const finger = locateFinger(image);
  const { maps, contrast } = findValleys(unwrap(finger));
  const vectors = toVectors(maps.map(pool), [...PROBE_POSES, ...REFERENCE_POSES]);
  return {
    features: { references: vectors.splice(PROBE_POSES.length), poses: vectors },
    quality: assess(finger, contrast),
    boundaries: boundariesOf(finger),
  };
}

function nothing(retake: RetakeReason): Extraction<VeinFeatures> {
  return { features: null, quality: { score: 0, retake, measures: {} }, boundaries: [] };
}

/** The result shares no memory with the samples, so each can be wiped without the other. */
function combine(samples: readonly VeinFeatures[]): VeinFeatures {
  const references =
    samples.length === 1 ? samples[0].references : samples.map((sample) => sample.references[0]);
  const copy = (vector: Float32Array): Float32Array => vector.slice();
  return {
    references: references.slice(0, MAX_REFERENCES).map(copy),
    poses: samples[0].poses.map(copy),
  };
}
