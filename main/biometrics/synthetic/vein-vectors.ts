// Feature vectors of nobody's fingers, made without drawing an image. The constants give impostor
// and mated scores the spread that real captures have.
import seedrandom from 'seedrandom';
import { POSE_COUNT, VEIN_DIMENSIONS, type VeinFeatures } from '../vein/vein-features.ts';

/** A few dimensions carry much of the variance: the deviation halves over this many. */
const STRONG_DIMENSIONS = 27;
/** A pose turns each pair of dimensions, as a shift turns a wave, by up to this much a step. */
const RADIANS_PER_POSE = 0.9;
/** How far below 1 the cosine of two captures of one finger lies, on average. */
const MEAN_MATED_LOSS = 0.15;

type Random = seedrandom.PRNG;

let deviations: Float32Array | undefined;
let turns: Float32Array[] | undefined;

function toUnitLength(vector: Float32Array): Float32Array {
  let squares = 0;
  for (let at = 0; at < vector.length; at++) squares += vector[at] * vector[at];
  const scale = 1 / Math.sqrt(squares);
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  return vector;
}

function randomVector(random: Random): Float32Array {
  deviations ??= Float32Array.from(
    { length: VEIN_DIMENSIONS },
    (_, at) => STRONG_DIMENSIONS / (STRONG_DIMENSIONS + (at & ~1)),
  );
  const vector = new Float32Array(VEIN_DIMENSIONS);
  for (let at = 0; at < VEIN_DIMENSIONS; at++) {
    // The sum of four random bytes is near enough to a Gaussian.
    const bytes = random.int32();
    const sum = (bytes & 255) + ((bytes >> 8) & 255) + ((bytes >> 16) & 255) + (bytes >>> 24);
    vector[at] = (sum - 510) * deviations[at];
  }
  return toUnitLength(vector);
}

/** For each pose, the cosine and sine by which it turns each pair. Poses go 0, −1, 1, −2 and on. */
function poseTurns(): Float32Array[] {
  const random = seedrandom.alea('vein poses');
  const rates = Array.from({ length: VEIN_DIMENSIONS / 2 }, () => RADIANS_PER_POSE * random());
  return Array.from({ length: POSE_COUNT }, (_, pose) => {
    const steps = pose % 2 ? -(pose + 1) / 2 : pose / 2;
    return Float32Array.from(
      rates.flatMap((rate) => [Math.cos(rate * steps), Math.sin(rate * steps)]),
    );
  });
}

function posed(vector: Float32Array, pose: number): Float32Array {
  const turn = (turns ??= poseTurns())[pose];
  const turned = new Float32Array(VEIN_DIMENSIONS);
  for (let at = 0; at < VEIN_DIMENSIONS; at += 2) {
    turned[at] = vector[at] * turn[at] - vector[at + 1] * turn[at + 1];
    turned[at + 1] = vector[at] * turn[at + 1] + vector[at + 1] * turn[at];
  }
  return turned;
}

/** Poses are made when first read, since filling a gallery needs none. */
function featuresOf(vector: Float32Array): VeinFeatures {
  let poses: Float32Array[] | undefined;
  return {
    references: [vector],
    get poses() {
      return (poses ??= Array.from({ length: POSE_COUNT }, (_, pose) => posed(vector, pose)));
    },
  };
}

/** The same seed always gives the same finger. */
export function syntheticVein(seed: string): VeinFeatures {
  return featuresOf(randomVector(seedrandom.alea(`vein/${seed}`)));
}

/**
 * Another capture of a synthetic finger, in another pose. At the best pose it has about the given
 * cosine with the first; left out, that is drawn as real mated pairs' are.
 */
export function recaptureVein(finger: VeinFeatures, seed: string, cosine?: number): VeinFeatures {
  const random = seedrandom.alea(`vein capture/${seed}`);
  const kept = cosine ?? Math.max(0, 1 + MEAN_MATED_LOSS * Math.log(1 - random()));
  const lost = Math.sqrt(1 - kept ** 2);
  const [vector] = finger.references;
  const noisy = randomVector(random).map((noise, at) => kept * vector[at] + lost * noise);
  // Staying in the nearer half of the poses keeps any two captures within reach of each other.
  return featuresOf(posed(toUnitLength(noisy), Math.floor((random() * POSE_COUNT) / 2)));
}
