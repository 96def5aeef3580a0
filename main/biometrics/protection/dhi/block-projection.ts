import type { Token } from '../../types.ts';
import { VEIN_DIMENSIONS } from '../../vein/vein-features.ts';
import { drawPermutation, type TokenStream } from '../permutation.ts';
import { tokenStream } from '../token.ts';
import { copyOut, quantise, withKernel } from './dhi-kernel.ts';
import { type DirectionPlan, drawDirections, layoutOf, unfolded } from './directions.ts';
import {
  BLOCK_BYTES,
  BLOCK_ENTRIES,
  BLOCK_WIDTH,
  BLOCKS_PER_PART,
  DIRECTION_COUNT,
  PART_COUNT,
  TEMPLATE_BYTES,
} from './template-layout.ts';

/** n: how often a vector is copied to fill one part's blocks. */
export const COPY_COUNT = Math.ceil((BLOCKS_PER_PART * BLOCK_WIDTH) / VEIN_DIMENSIONS);
/** Two values are added in a signed byte. */
const PEAK_VALUE = 63;
const SCRATCH_BYTES = 1024;

/** All of a block's directions are orthogonal, so each copy of a vector is measured evenly. */
export const BASIS_PLAN: DirectionPlan = {
  hashCount: BLOCK_ENTRIES,
  directionCount: DIRECTION_COUNT,
  width: BLOCK_WIDTH,
  orthogonalCount: BLOCK_WIDTH,
  terms: unfolded(BLOCK_WIDTH),
};

/** An expanded token. */
export interface BlockProjection {
  /** The packed directions of `BASIS_PLAN`, which every block is projected on. */
  basis: Uint8Array;
  /**
   * For each dimension of each block, the two feature dimensions that are added there. One that is
   * subtracted has `VEIN_DIMENSIONS` added to its number.
   */
  sources: Uint16Array;
}

/** The copies of a vector, each permuted and with random signs, as source numbers. */
function drawExtension(next: TokenStream): Uint16Array {
  const extension = new Uint16Array(COPY_COUNT * VEIN_DIMENSIONS);
  for (let first = 0; first < extension.length; first += VEIN_DIMENSIONS) {
    const order = drawPermutation(next, VEIN_DIMENSIONS);
    const signs = next(VEIN_DIMENSIONS);
    for (let at = 0; at < VEIN_DIMENSIONS; at++) {
      extension[first + at] = order[at] + (signs[at] & 1) * VEIN_DIMENSIONS;
    }
    order.fill(0);
    signs.fill(0);
  }
  return extension;
}

/** Each part has permutations of its own, or their agreement would link a person's templates. */
function drawSources(next: TokenStream): Uint16Array {
  const sources = new Uint16Array(2 * PART_COUNT * BLOCKS_PER_PART * BLOCK_WIDTH);
  for (let part = 0; part < PART_COUNT; part++) {
    for (let term = 0; term < 2; term++) {
      const extension = drawExtension(next);
      for (let block = 0; block < BLOCKS_PER_PART; block++) {
        const first = (block * PART_COUNT + part) * BLOCK_WIDTH;
        for (let at = 0; at < BLOCK_WIDTH; at++) {
          sources[2 * (first + at) + term] = extension[block * BLOCK_WIDTH + at]!;
        }
      }
      extension.fill(0);
    }
  }
  return sources;
}

export function expandProjection(token: Token): BlockProjection {
  const basis = withKernel((kernel) => {
    const { bytes } = layoutOf(BASIS_PLAN);
    const tiles = kernel.reserve(bytes);
    drawDirections(kernel, tokenStream(token, 'grp-dhi basis'), BASIS_PLAN, tiles);
    return copyOut(kernel, tiles, bytes);
  });
  return { basis, sources: drawSources(tokenStream(token, 'grp-dhi permutations')) };
}

/** Hashes each list of vectors to one template's bytes. A short list is repeated over the parts. */
export function hashVectors(
  projection: BlockProjection,
  lists: readonly (readonly Float32Array[])[],
): Uint8Array {
  return withKernel((kernel) => {
    const basis = kernel.load(projection.basis);
    const sources = kernel.load(projection.sources);
    const scratch = kernel.reserve(SCRATCH_BYTES);
    const values = kernel.reserve(2 * VEIN_DIMENSIONS);
    const hashes = kernel.reserve(lists.length * TEMPLATE_BYTES);
    const signed = new Int8Array(kernel.buffer, values, 2 * VEIN_DIMENSIONS);

    const loadVector = (vector: Float32Array | undefined): void => {
      if (vector?.length !== VEIN_DIMENSIONS) throw new RangeError('Not a vein feature vector');
      quantise(vector, PEAK_VALUE, signed);
      for (let at = 0; at < VEIN_DIMENSIONS; at++) signed[VEIN_DIMENSIONS + at] = -signed[at];
    };
    lists.forEach((vectors, list) => {
      if (vectors.length > PART_COUNT) throw new RangeError('Too many references for a template');
      for (let part = 0; part < PART_COUNT; part++) {
        if (part === 0 || vectors.length > 1) loadVector(vectors[part % vectors.length]);
        kernel.exports.hashBlocks(
          values,
          sources + part * BLOCK_WIDTH * 4,
          basis,
          BLOCKS_PER_PART,
          PART_COUNT,
          scratch,
          hashes + list * TEMPLATE_BYTES + part * BLOCK_BYTES,
        );
      }
    });
    return copyOut(kernel, hashes, lists.length * TEMPLATE_BYTES);
  });
}
