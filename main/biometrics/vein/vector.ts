import { createPlane, multiply, type Plane, transpose } from './plane.ts';
import type { Pose } from './poses.ts';
import { VEIN_DIMENSIONS } from './vein-features.ts';

const WAVES_ALONG = 32;
const WAVES_ACROSS = 16;
/** The finger is longer than it is wide, so more waves are kept along it. */
const ALONG_COST = 0.7;
/** Waves along the finger that are slower than this are much alike on all fingers. */
const SLOW_WAVE = 2;
/** This share of the rows at each side fades out, since a roll brings them in and out of view. */
const SIDE_FADE = 0.15;

/** Places in a spectrum, from the lowest frequency up. Its first column is one half-wave along. */
const BY_FREQUENCY = Array.from({ length: WAVES_ALONG * WAVES_ACROSS }, (_, at) => {
  const [along, across] = [(at % WAVES_ALONG) + 1, Math.floor(at / WAVES_ALONG)];
  return {
    at,
    cost: (ALONG_COST * along) ** 2 + across ** 2,
    weight: along / Math.sqrt(along ** 2 + SLOW_WAVE ** 2),
  };
}).sort((a, b) => a.cost - b.cost);

/** One unit vector for each pose: the low frequencies of each map's cosine transform. */
export function toVectors(maps: readonly Plane[], poses: readonly Pose[]): Float32Array[] {
  const { width, height } = maps[0];
  // The transform is separable, so poses share its halves.
  const shifted = new Map<number, Plane[]>();
  const rolled = new Map<number, Plane>();
  for (const shift of new Set(poses.map((pose) => pose.shift))) {
    const waves = transpose(cosines(width, shift, 1, WAVES_ALONG));
    shifted.set(
      shift,
      maps.map((cells) => multiply(cells, waves)),
    );
  }
  for (const roll of new Set(poses.map((pose) => pose.roll))) {
    rolled.set(roll, fadeSides(cosines(height, roll, 0, WAVES_ACROSS)));
  }
  return poses.map(({ shift, roll }) =>
    toVector(shifted.get(shift)!.map((half) => multiply(rolled.get(roll)!, half))),
  );
}

function toVector(spectra: readonly Plane[]): Float32Array {
  const vector = new Float32Array(VEIN_DIMENSIONS);
  const kept = VEIN_DIMENSIONS / spectra.length;
  let squares = 0;
  for (let map = 0; map < spectra.length; map++) {
    const { values } = spectra[map];
    for (let rank = 0; rank < kept; rank++) {
      const { at, weight } = BY_FREQUENCY[rank];
      // A signed root, so that no few strong waves decide a match, on any sensor.
      const value = (weight * values[at]) / Math.sqrt(Math.abs(values[at]) + 1e-9);
      vector[map * kept + rank] = value;
      squares += value * value;
    }
  }
  const scale = 1 / Math.sqrt(squares);
  for (let at = 0; at < VEIN_DIMENSIONS; at++) vector[at] *= scale;
  return vector;
}

/** The rows of a cosine transform whose window is moved by `offset` cells. */
function cosines(length: number, offset: number, firstWave: number, count: number): Plane {
  const waves = createPlane(length, count);
  for (let cell = 0; cell < length; cell++) {
    const angle = (Math.PI * (cell + 0.5 - offset)) / length;
    if (angle <= 0 || angle >= Math.PI) continue;
    // Each wave follows from the two before it, which is much cheaper than a cosine apiece.
    const step = 2 * Math.cos(angle);
    let previous = Math.cos((firstWave - 1) * angle);
    let current = Math.cos(firstWave * angle);
    for (let wave = 0; wave < count; wave++) {
      waves.values[wave * length + cell] = firstWave + wave ? current : Math.SQRT1_2;
      const next = step * current - previous;
      previous = current;
      current = next;
    }
  }
  return waves;
}

function fadeSides(waves: Plane): Plane {
  const { width, values } = waves;
  for (let cell = 0; cell < width; cell++) {
    const inset = Math.min(cell + 0.5, width - cell - 0.5) / width;
    const fade = Math.sin((Math.PI / 2) * Math.min(inset / SIDE_FADE, 1));
    for (let at = cell; at < values.length; at += width) values[at] *= fade;
  }
  return waves;
}
