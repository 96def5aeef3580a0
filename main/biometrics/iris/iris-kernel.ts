import wasm from '../kernels/built/iris.ts';
import { Kernel } from '../kernels/kernel.ts';

type Loop = (...addressesAndCounts: number[]) => void;
type IrisKernel = Kernel<
  Record<
    'shrink' | 'extreme' | 'weightedSum' | 'discContrast' | 'sampleSegments' | 'correlate',
    Loop
  >
>;

/** The loops work in whole vectors, so they may run this far past the end of an array. */
export const OVERRUN_BYTES = 64;

let instance: IrisKernel | undefined;

/** Runs `work` on the kernel, and wipes what it put there. */
export function withKernel<Result>(work: (kernel: IrisKernel) => Result): Result {
  const kernel = (instance ??= new Kernel(wasm));
  return kernel.scoped(() => work(kernel));
}

/** Has `fill` write `count` floats at the address it is given, and returns a copy of them. */
export function floatsFrom(
  kernel: IrisKernel,
  count: number,
  fill: (address: number) => void,
): Float32Array {
  const address = kernel.reserve(count * 4 + OVERRUN_BYTES);
  fill(address);
  return new Float32Array(kernel.buffer, address, count).slice();
}
