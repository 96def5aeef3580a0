// The published schemes, for the lab: GRP-DHI, and the two index-of-max schemes it is set against.
import type { Hasher, Token } from '../../types.ts';
import { VEIN_DIMENSIONS, type VeinFeatures } from '../../vein/vein-features.ts';
import { drawWindows, type WindowShape } from '../ifo/windows.ts';
import { drawPermutation } from '../permutation.ts';
import { tokenStream } from '../token.ts';
import { createKernel, quantise } from './dhi-kernel.ts';
import {
  type DirectionPlan,
  drawDirections,
  LANES,
  layoutOf,
  readDirection,
  unfolded,
} from './directions.ts';
import type { IndexScheme } from './index-scheme.ts';
import { paperHasher, type PaperShape, paperTemplate } from './paper-template.ts';

const PEAK_VALUE = 127;

/** The least and greatest of each parameter. The paper's figure 5 lies well inside them. */
const LIMITS = {
  dimensions: [2, 1024],
  /** n */
  copyCount: [1, 16],
  /** m */
  hashCount: [1, 1000],
  /** q */
  directionCount: [2, 500],
  /** URP-IoM's k */
  windowSize: [2, 1024],
  /** URP-IoM's p */
  productOrder: [1, 8],
} as const;

type Choices<Name extends keyof typeof LIMITS> = Partial<Record<Name, number>>;

export interface ProjectionHasher extends Hasher<VeinFeatures> {
  /** One direction of one entry, as weights on the feature vector. */
  direction(entry: number, index: number): Int8Array;
}

export interface ProjectionScheme extends IndexScheme {
  expand(token: Token): ProjectionHasher;
}

function checked<Name extends keyof typeof LIMITS>(
  parameters: Record<Name, number>,
): Record<Name, number> {
  for (const name of Object.keys(parameters) as Name[]) {
    const [least, most] = LIMITS[name];
    const value = parameters[name];
    if (!Number.isInteger(value) || value < least || value > most) {
      throw new RangeError(`${name} must be a whole number from ${least} to ${most}`);
    }
  }
  return parameters;
}

function expandProjections(token: Token, shape: PaperShape, plan: DirectionPlan): ProjectionHasher {
  const { groupCount, tileCount, stepCount, projectionBytes, bytes } = layoutOf(plan);
  const kernel = createKernel();
  const tiles = kernel.reserve(bytes);
  drawDirections(kernel, tokenStream(token, 'published directions'), plan, tiles);

  const hash = (vector: Float32Array): Uint16Array =>
    kernel.scoped(() => {
      const values = kernel.reserve(stepCount * LANES);
      const projections = kernel.reserve(projectionBytes);
      const pairs = kernel.reserve(groupCount * LANES * Uint32Array.BYTES_PER_ELEMENT);
      quantise(vector, PEAK_VALUE, new Int8Array(kernel.buffer, values));
      kernel.exports.project(tiles, tileCount, stepCount, values, projections);
      kernel.exports.rankTopTwo(projections, groupCount, plan.directionCount, pairs);
      // Narrowing a pair to 16 bits leaves its largest index.
      return shape.rankCount === 2
        ? new Uint16Array(kernel.buffer, pairs, 2 * shape.hashCount).slice()
        : new Uint16Array(new Uint32Array(kernel.buffer, pairs, shape.hashCount));
    });

  return {
    ...paperHasher(shape, hash),
    bytes: kernel.buffer.byteLength,
    direction: (entry, index) =>
      readDirection(new Uint8Array(kernel.buffer, tiles), plan, entry, index),
    wipe: () => void new Uint8Array(kernel.buffer, tiles, bytes).fill(0),
  };
}

/**
 * Projecting the extended vector plus its permutation is one product with the feature vector: a
 * dimension's weight is the sum of a direction's coordinates at every place that it is sent to.
 */
function foldedTerms(dimensions: number, permutation: Uint16Array): number[][] {
  const terms = Array.from({ length: dimensions }, (): number[] => []);
  permutation.forEach((source, place) => {
    terms[place % dimensions].push(place);
    terms[source % dimensions].push(place);
  });
  return terms;
}

/** GRP-DHI as published (Hu and others, 2022, algorithm 2). */
export function publishedGrpDhi({
  dimensions = VEIN_DIMENSIONS,
  copyCount = 2,
  hashCount = 500,
  directionCount = 50,
}: Choices<'dimensions' | 'copyCount' | 'hashCount' | 'directionCount'> = {}): ProjectionScheme {
  const shape: PaperShape = { dimensions, hashCount, rankCount: 2, indexCount: directionCount };
  const width = dimensions * copyCount;
  return {
    name: 'grp-dhi',
    parameters: checked({ dimensions, copyCount, hashCount, directionCount }),
    ...paperTemplate(shape),
    expand: (token) =>
      expandProjections(token, shape, {
        hashCount,
        directionCount,
        width,
        orthogonalCount: Math.min(directionCount, width),
        terms: foldedTerms(
          dimensions,
          drawPermutation(tokenStream(token, 'published permutation'), width),
        ),
      }),
  };
}

/** GRP-IoM: the index of the largest projection on independent Gaussian directions of length 1. */
export function grpIom({
  dimensions = VEIN_DIMENSIONS,
  hashCount = 500,
  directionCount = 50,
}: Choices<'dimensions' | 'hashCount' | 'directionCount'> = {}): ProjectionScheme {
  const shape: PaperShape = { dimensions, hashCount, rankCount: 1, indexCount: directionCount };
  return {
    name: 'grp-iom',
    parameters: checked({ dimensions, hashCount, directionCount }),
    ...paperTemplate(shape),
    expand: (token) =>
      expandProjections(token, shape, {
        hashCount,
        directionCount,
        width: dimensions,
        orthogonalCount: 1,
        terms: unfolded(dimensions),
      }),
  };
}

/** URP-IoM: the index of the largest of the first products of permuted copies of the vector. */
export function urpIom({
  dimensions = VEIN_DIMENSIONS,
  hashCount = 500,
  windowSize = Math.min(50, dimensions),
  productOrder = 2,
}: Choices<'dimensions' | 'hashCount' | 'windowSize' | 'productOrder'> = {}): IndexScheme {
  const parameters = checked({ dimensions, hashCount, windowSize, productOrder });
  if (windowSize > dimensions) throw new RangeError('windowSize must not exceed dimensions');
  const shape: PaperShape = { dimensions, hashCount, rankCount: 1, indexCount: windowSize };
  return {
    name: 'urp-iom',
    parameters,
    ...paperTemplate(shape),
    expand(token) {
      const windows = drawWindows(tokenStream(token, 'published windows'), parameters, dimensions);
      return {
        ...paperHasher(shape, (vector) => largestProducts(vector, windows, parameters)),
        bytes: windows.byteLength,
        wipe: () => void windows.fill(0),
      };
    },
  };
}

function largestProducts(
  vector: Float32Array,
  windows: Uint16Array,
  { hashCount, windowSize, productOrder }: WindowShape,
): Uint16Array {
  const indices = new Uint16Array(hashCount);
  for (let entry = 0, at = 0; entry < hashCount; entry++) {
    let largest = -Infinity;
    for (let position = 0; position < windowSize; position++) {
      let product = 1;
      for (let factor = 0; factor < productOrder; factor++) product *= vector[windows[at++]];
      if (product <= largest) continue;
      largest = product;
      indices[entry] = position;
    }
  }
  return indices;
}
