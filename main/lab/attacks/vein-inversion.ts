// What a thief with both a template and its token recovers: the sum of the directions that won.
import { BASIS_PLAN, expandProjection } from '../../biometrics/protection/dhi/block-projection.ts';
import { readDirection } from '../../biometrics/protection/dhi/directions.ts';
import type { grpDhi } from '../../biometrics/protection/dhi/grp-dhi.ts';
import type { ProjectionScheme } from '../../biometrics/protection/dhi/paper-schemes.ts';
import {
  BLOCK_ENTRIES,
  BLOCK_WIDTH,
  blockOf,
  DIRECTION_COUNT,
  largestOf,
  PARTS,
  readPart,
  secondOf,
} from '../../biometrics/protection/dhi/template-layout.ts';
import type { Template, Token } from '../../biometrics/types.ts';
import { VEIN_DIMENSIONS, type VeinFeatures } from '../../biometrics/vein/vein-features.ts';

/** Parts whose guesses are this alike are taken to repeat one reference. */
const SAME_REFERENCE_COSINE = 0.8;
/** The mean of the largest of four Gaussians, of the second, and of the other two. */
const [LARGEST, SECOND, LOSING] = [1.03, 0.3, -0.665];

const dot = (first: Float32Array, second: Float32Array): number =>
  first.reduce((sum, value, at) => sum + value * second[at], 0);

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

function invertPublished(scheme: ProjectionScheme, token: Token, template: Template): Float32Array {
  const hasher = scheme.expand(token);
  const sum = new Float32Array(scheme.parameters.dimensions);
  for (const row of scheme.entries(template)) {
    row.forEach((index, entry) => {
      hasher.direction(entry, index).forEach((weight, at) => (sum[at] += weight));
    });
  }
  return sum;
}

function invertDefault(token: Token, template: Template): Float32Array {
  const { basis, sources } = expandProjection(token);
  const guesses = PARTS.map((part) => {
    const signed = new Float32Array(2 * VEIN_DIMENSIONS);
    readPart(template, part).forEach((ranks, entry) => {
      const first = 2 * BLOCK_WIDTH * blockOf(part, entry);
      for (let index = 0; index < DIRECTION_COUNT; index++) {
        const expected =
          index === largestOf(ranks) ? LARGEST : index === secondOf(ranks) ? SECOND : LOSING;
        const weights = readDirection(basis, BASIS_PLAN, entry % BLOCK_ENTRIES, index);
        for (let at = 0; at < 2 * BLOCK_WIDTH; at++) {
          signed[sources[first + at]] += expected * weights[at >> 1];
        }
      }
    });
    const subtracted = signed.subarray(VEIN_DIMENSIONS);
    return unit(subtracted.map((value, at) => signed[at] - value));
  });
  return guesses
    .filter((guess) => dot(guess, guesses[0]) > SAME_REFERENCE_COSINE)
    .reduce((sum, guess) => sum.map((value, at) => value + guess[at]));
}

/** A guess at the template's first reference, ready to be hashed under any token. */
export function invertVein(
  scheme: ProjectionScheme | typeof grpDhi,
  token: Token,
  template: Template,
): VeinFeatures {
  const guess = unit(
    'headBytes' in scheme
      ? invertDefault(token, template)
      : invertPublished(scheme, token, template),
  );
  return { references: [guess], poses: [guess] };
}

/** How much of a finger a guess holds: the cosine between them. */
export function recoveredCosine(original: VeinFeatures, guess: VeinFeatures): number {
  return dot(original.references[0], guess.references[0]);
}
