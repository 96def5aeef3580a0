import type { GreyImage, RetakeReason } from '../../../shared/capture.ts';
import type { Extraction, Pipeline } from '../types.ts';
import { comparePlain } from './compare.ts';
import { findVeins, toValleys } from './curvature.ts';
import { measure } from './measures.ts';
import { boundariesOf, locateFinger } from './orientation.ts';
import { pool } from './pooling.ts';
import { PROBE_POSES, REFERENCE_POSES } from './poses.ts';
import { assess, isBlank, mayShowFinger } from './quality.ts';
import { couldHoldFinger, toWorkingSize } from './reduce.ts';
import { unwrap } from './unwrap.ts';
import { toVectors } from './vector.ts';
import type { VeinFeatures } from './vein-features.ts';
import { workspace } from './workspace.ts';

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

/** The finger alone, lying from left to right and laid flat. Null if the frame cannot hold one. */
export function fingerRegion(capture: GreyImage): GreyImage | null {
  if (!couldHoldFinger(capture)) return null;
  return workspace().scoped(() => {
    const { width, height, values } = unwrap(locateFinger(toWorkingSize(capture))).greys;
    return { width, height, pixels: Uint8Array.from(values, Math.round) };
  });
}

function extract(capture: GreyImage): Extraction<VeinFeatures> {
  if (!couldHoldFinger(capture)) return nothing('finger-absent');
  const image = toWorkingSize(capture);
  if (isBlank(image)) return nothing('blank');

  const finger = locateFinger(image);
  const region = unwrap(finger);
  const veins = findVeins(region);
  const measures = measure(finger, region, veins);
  const quality = assess(measures);
  if (!mayShowFinger(measures)) return { features: null, quality, boundaries: [] };

  const maps = pool(toValleys(veins), veins.usable);
  const vectors = toVectors(maps, [...PROBE_POSES, ...REFERENCE_POSES]);
  // Where nothing at all is left to see, there is no direction to give a vector.
  if (vectors.some((vector) => Number.isNaN(vector[0]))) return nothing('finger-absent');
  return {
    features: { references: vectors.splice(PROBE_POSES.length), poses: vectors },
    quality,
    boundaries: quality.retake === 'finger-absent' ? [] : boundariesOf(finger),
  };
}

function nothing(retake: RetakeReason): Extraction<VeinFeatures> {
  return { features: null, quality: { score: 0, retake, measures: {} }, boundaries: [] };
}

/**
 * Each sample as it lay, and in any place left over a pose of the first, so that impostors score
 * alike however many samples there were. The result shares no memory with the samples.
 */
function combine(samples: readonly VeinFeatures[]): VeinFeatures {
  const [first] = samples;
  return {
    references: first.references.map((pose, place) =>
      (samples[place]?.references[0] ?? pose).slice(),
    ),
    poses: first.poses.map((pose) => pose.slice()),
  };
}
