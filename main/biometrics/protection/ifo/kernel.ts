import wasm from '../../kernels/built/ifo.ts';
import { Kernel } from '../../kernels/kernel.ts';

/** `kernels/assembly/ifo.ts` describes each function. All arguments are counts or addresses. */
type IfoExports = Record<
  'layOut' | 'applyPad' | 'indexFirstOnes' | 'weighEntries' | 'pack' | 'tally',
  (...numbers: number[]) => void
>;
export type IfoKernel = Kernel<IfoExports>;

/** The kernel works in vectors, and may run this far past the end of a region. */
export const OVERRUN_BYTES = 16;

let kernel: IfoKernel | undefined;

/** Runs `work` on the thread's kernel, and wipes what it put there. */
export function withKernel<Result>(work: (kernel: IfoKernel) => Result): Result {
  const ready = (kernel ??= new Kernel(wasm));
  return ready.scoped(() => work(ready));
}

export function copyOut(kernel: IfoKernel, address: number, bytes: number): Uint8Array {
  return new Uint8Array(kernel.buffer, address, bytes).slice();
}
