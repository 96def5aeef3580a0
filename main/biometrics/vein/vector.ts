import { createPlane, multiply, type Plane, transpose } from './plane.ts';
import type { Pose } from './poses.ts';
import { VEIN_DIMENSIONS } from './vein-features.ts';

const MARGIN = 2;
const WAVES = 16;
const ALONG_COST = 1;
const WHITENING = 0.5;

/** One unit vector for each pose: the low spatial frequencies of every direction's cells. */
export function toVectors(directions: readonly Plane[], poses: readonly Pose[]): Float32Array[] {
  const { width, height } = directions[0];
  const kept = lowestFrequencies(VEIN_DIMENSIONS / directions.length);
  const alongByShift = new Map<number, Plane[]>();
  const acrossByRoll = new Map<number, Plane>();
  return poses.map(({ shift, roll }) => {
    if (!alongByShift.has(shift)) {
      const waves = transpose(cosines(width, MARGIN, shift, 1));
      alongByShift.set(
        shift,
        directions.map((cells) => multiply(cells, waves)),
      );
    }
    if (!acrossByRoll.has(roll)) acrossByRoll.set(roll, cosines(height, 0, roll, 0));
    const vector = new Float32Array(VEIN_DIMENSIONS);
    let next = 0;
    let squares = 0;
    for (const along of alongByShift.get(shift)!) {
      const spectrum = multiply(acrossByRoll.get(roll)!, along).values;
      for (const { at, weight } of kept) {
        const value = spectrum[at] * weight;
        vector[next++] = value;
        squares += value * value;
      }
    }
    const scale = 1 / Math.sqrt(squares);
    for (let at = 0; at < VEIN_DIMENSIONS; at++) vector[at] *= scale;
    return vector;
  });
}

/** Rows of a cosine transform whose window is moved by `offset` cells. */
function cosines(length: number, margin: number, offset: number, firstWave: number): Plane {
  const waves = createPlane(length, WAVES);
  const span = length - 2 * margin;
  for (let cell = 0; cell < length; cell++) {
    const position = (cell + 0.5 - margin - offset) / span;
    if (position <= 0 || position >= 1) continue;
    for (let wave = 0; wave < WAVES; wave++) {
      const frequency = firstWave + wave;
      waves.values[wave * length + cell] = frequency
        ? Math.cos(Math.PI * frequency * position)
        : Math.SQRT1_2;
    }
  }
  return waves;
}

function lowestFrequencies(count: number): { at: number; weight: number }[] {
  return Array.from({ length: WAVES * WAVES }, (_, at) => ({
    at,
    frequency: Math.sqrt((ALONG_COST * ((at % WAVES) + 1)) ** 2 + Math.floor(at / WAVES) ** 2),
  }))
    .sort((a, b) => a.frequency - b.frequency)
    .slice(0, count)
    .map(({ at, frequency }) => ({ at, weight: frequency ** WHITENING }));
}
