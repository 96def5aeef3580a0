import type { TokenStream } from '../permutation.ts';
import type { DhiKernel } from './dhi-kernel.ts';

/** The kernels take four entries at a time, and four dimensions at a step. */
export const LANES = 4;
const TILE_QUADS = 8;
const VECTOR_BYTES = 16;
/** Weights are stored in seven bits, which this leaves room for four deviations either way. */
const WEIGHT_DEVIATION = 16;
const ZERO_WEIGHT = 64;

export interface DirectionPlan {
  /** m */
  hashCount: number;
  /** q */
  directionCount: number;
  /** The length of a Gaussian direction as it is drawn. */
  width: number;
  /** How many consecutive directions are made orthogonal to each other. */
  orthogonalCount: number;
  /** For each dimension of the input, the coordinates of a direction that add up to its weight. */
  terms: number[][];
}

export interface DirectionLayout {
  groupCount: number;
  tileCount: number;
  stepCount: number;
  /** The room that `project` needs for its results. */
  projectionBytes: number;
  bytes: number;
}

export function layoutOf({ hashCount, directionCount, terms }: DirectionPlan): DirectionLayout {
  const groupCount = Math.ceil(hashCount / LANES);
  const tileCount = Math.ceil((groupCount * directionCount) / TILE_QUADS);
  const stepCount = Math.ceil(terms.length / LANES);
  const projectionBytes = tileCount * TILE_QUADS * VECTOR_BYTES;
  return { groupCount, tileCount, stepCount, projectionBytes, bytes: projectionBytes * stepCount };
}

/** The terms of directions that meet the input as they are. */
export function unfolded(width: number): number[][] {
  return Array.from({ length: width }, (_, dimension) => [dimension]);
}

let quantiles: Float32Array | undefined;

/**
 * 65,536 quantiles of the heads in 65,536 tosses of a coin, less their mean: a Gaussian of deviation
 * 128 that needs no logarithm, whose last bit would depend on the platform.
 */
function gaussianQuantiles(): Float32Array {
  const half = 32_768;
  const odds = [1];
  for (let excess = 0; excess < 1024; excess++) {
    odds.push((odds[excess] * (half - excess)) / (half + excess + 1));
  }
  odds[0] = 0.5;
  const total = odds.reduce((sum, each) => sum + each);
  const table = new Float32Array(2 * half);
  let below = 0;
  odds.forEach((each, excess) => {
    const from = Math.round((below / total) * half);
    below += each;
    const to = Math.round((below / total) * half);
    table.fill(excess, half + from, half + to).fill(-excess, half - to, half - from);
  });
  return table;
}

/** Draws Gaussian directions, orthogonalises them and packs them at `tiles`, for `project`. */
export function drawDirections(
  kernel: DhiKernel,
  next: TokenStream,
  plan: DirectionPlan,
  tiles: number,
): void {
  const { directionCount, width, orthogonalCount, terms } = plan;
  const { groupCount, stepCount } = layoutOf(plan);
  const { exports } = kernel;
  const stride = Math.ceil(width / LANES) * VECTOR_BYTES;
  const groupRows = LANES * directionCount;
  const groupsAtOnce = Math.ceil(orthogonalCount / groupRows);
  const rowCount = groupsAtOnce * groupRows;
  const termCount = terms[0].length;
  const scale = WEIGHT_DEVIATION * Math.sqrt(width / termCount);

  kernel.scoped(() => {
    const table = kernel.load((quantiles ??= gaussianQuantiles()));
    const paddedTerms = new Uint32Array(stepCount * LANES * termCount);
    paddedTerms.set(terms.flat());
    const termsAt = kernel.load(paddedTerms);
    const draws = kernel.reserve(orthogonalCount * width * 2);
    const rows = kernel.reserve(rowCount * stride);
    const columns = kernel.reserve(LANES * stride);
    const memory = new Uint8Array(kernel.buffer);

    for (let firstGroup = 0; firstGroup < groupCount; firstGroup += groupsAtOnce) {
      for (let firstRow = 0; firstRow < rowCount; firstRow += orthogonalCount) {
        const count = Math.min(orthogonalCount, rowCount - firstRow);
        const drawn = next(count * width * 2);
        memory.set(drawn, draws);
        drawn.fill(0);
        for (let row = 0; row < count; row++) {
          exports.drawGaussians(
            draws + row * width * 2,
            table,
            rows + (firstRow + row) * stride,
            width,
          );
        }
        exports.orthonormalise(rows + firstRow * stride, count, stride);
      }
      for (let group = 0; group < groupsAtOnce; group++) {
        exports.packDirections(
          rows + group * groupRows * stride,
          stride,
          directionCount,
          termsAt,
          termCount,
          scale,
          columns,
          tiles,
          stepCount,
          (firstGroup + group) * directionCount,
        );
      }
    }
  });
}

/** Reads one direction of one entry back from packed tiles. */
export function readDirection(
  tiles: Uint8Array,
  { directionCount, terms }: DirectionPlan,
  entry: number,
  index: number,
): Int8Array {
  const quad = Math.floor(entry / LANES) * directionCount + index;
  const stepBytes = TILE_QUADS * VECTOR_BYTES;
  const first =
    Math.floor(quad / TILE_QUADS) * Math.ceil(terms.length / LANES) * stepBytes +
    (quad % TILE_QUADS) * VECTOR_BYTES +
    (entry % LANES) * LANES;
  const weights = new Int8Array(terms.length);
  for (let at = 0; at < weights.length; at++) {
    weights[at] = tiles[first + Math.floor(at / LANES) * stepBytes + (at % LANES)] - ZERO_WEIGHT;
  }
  return weights;
}
