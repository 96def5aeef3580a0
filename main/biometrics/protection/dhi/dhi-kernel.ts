import wasm from '../../kernels/built/dhi.ts';
import { Kernel } from '../../kernels/kernel.ts';

/** The functions of `kernels/assembly/dhi.ts`, where each is described. */
interface DhiExports {
  drawGaussians(draws: number, quantiles: number, row: number, count: number): void;
  orthonormalise(rows: number, count: number, stride: number): void;
  packDirections(
    rows: number,
    stride: number,
    directionCount: number,
    terms: number,
    termCount: number,
    scale: number,
    columns: number,
    tiles: number,
    stepCount: number,
    firstQuad: number,
  ): void;
  project(tiles: number, tileCount: number, steps: number, vector: number, out: number): void;
  rankTopTwo(projections: number, groupCount: number, directionCount: number, out: number): void;
  hashBlocks(
    values: number,
    sources: number,
    basis: number,
    blockCount: number,
    every: number,
    scratch: number,
    entries: number,
  ): void;
  scoreBatch(
    references: number,
    stride: number,
    partCount: number,
    poses: number,
    poseCount: number,
    poseBytes: number,
    points: number,
    scratch: number,
    best: number,
  ): void;
  countCollisions(
    reference: number,
    poses: number,
    poseCount: number,
    bytes: number,
    crossed: boolean,
  ): number;
}

export type DhiKernel = Kernel<DhiExports>;

/** An instance with memory of its own, for data that stays in place between calls. */
export function createKernel(): DhiKernel {
  return new Kernel<DhiExports>(wasm);
}

let shared: DhiKernel | undefined;

/** Runs `work` on this thread's shared instance, and wipes what it reserved. */
export function withKernel<Result>(work: (kernel: DhiKernel) => Result): Result {
  const kernel = (shared ??= createKernel());
  return kernel.scoped(() => work(kernel));
}

export function copyOut(kernel: DhiKernel, address: number, bytes: number): Uint8Array {
  return new Uint8Array(kernel.buffer, address, bytes).slice();
}

/** Rounds a vector to whole numbers of at most `peak`. Indices of maxima do not depend on scale. */
export function quantise(vector: Float32Array, peak: number, out: Int8Array): void {
  let largest = 0;
  for (let at = 0; at < vector.length; at++) largest = Math.max(largest, Math.abs(vector[at]));
  const scale = peak / largest;
  for (let at = 0; at < vector.length; at++) out[at] = Math.floor(vector[at] * scale + 0.5);
}
