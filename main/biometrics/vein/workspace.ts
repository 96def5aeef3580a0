import wasm from '../kernels/built/vein.ts';
import { Kernel } from '../kernels/kernel.ts';

type Filter = (
  out: number,
  source: number,
  width: number,
  height: number,
  taps: number,
  count: number,
  padded: number,
) => void;

interface VeinExports {
  multiply(
    out: number,
    left: number,
    right: number,
    rows: number,
    inner: number,
    columns: number,
  ): void;
  filterRows: Filter;
  filterColumns: Filter;
  transpose(out: number, source: number, width: number, height: number): void;
  subtractTowardsZero(values: number, amounts: number, length: number): void;
  edgeGains(
    out: number,
    slopes: number,
    step: number,
    width: number,
    reach: number,
    sign: number,
    ample: number,
    shadowing: number,
    gap: number,
    border: number,
  ): void;
  accumulatePaths(gains: number, width: number, height: number, penalty: number): void;
  toFixedPoint(out: number, source: number, length: number): void;
  bestCosine(vector: number, others: number, count: number, dimensions: number): number;
}

/** More than any image needs, since each is first reduced to one working size. */
const WORKSPACE_BYTES = 16 * 2 ** 20;

let kernel: Kernel<VeinExports> | undefined;

/**
 * The kernel, in whose memory every intermediate image lives, so that `scoped` wipes them all.
 * It is grown once, here: growing later would detach the views that the stages hold.
 */
export function workspace(): Kernel<VeinExports> {
  if (!kernel) {
    const created = new Kernel<VeinExports>(wasm);
    created.scoped(() => created.reserve(WORKSPACE_BYTES));
    kernel = created;
  }
  return kernel;
}
