import { CODE_BITS, CODE_ROWS, type IrisCode } from '../../iris/iris-code.ts';
import hashWasm from '../../kernels/built/ifo-hash.ts';
import matchWasm from '../../kernels/built/ifo-match.ts';
import { Kernel } from '../../kernels/kernel.ts';

/** Functions of counts and addresses, each described in `kernels/assembly/ifo-*.ts`. */
export type KernelOf<Name extends string> = Kernel<Record<Name, (...numbers: number[]) => number>>;

export type HashKernel = KernelOf<
  'layOut' | 'applyPad' | 'indexFirstOnes' | 'blank' | 'pack' | 'signs' | 'autocorrelation'
>;
type MatchKernel = KernelOf<
  'tallySectors' | 'bestAlignment' | 'shareOfEqualEntries' | 'bloomSimilarity'
>;

/** The kernels work in vectors, and may run this far past the end of a region. */
export const VECTOR_BYTES = 16;

/** Makes a function that runs work on a kernel, started at first use, and wipes what it left. */
function sessions<Started extends Kernel<unknown>>(start: () => Started) {
  let started: Started | undefined;
  return <Result>(work: (kernel: Started) => Result): Result => {
    const kernel = (started ??= start());
    return kernel.scoped(() => work(kernel));
  };
}

export const withHashKernel = sessions((): HashKernel => new Kernel(hashWasm));
export const withMatchKernel = sessions((): MatchKernel => new Kernel(matchWasm));

export function bytesAt(kernel: Kernel<unknown>, address: number, length: number): Uint8Array {
  return new Uint8Array(kernel.buffer, address, length);
}

/** Puts a code into the kernel's layout, with room for every shift, and returns its address. */
export function layOutCode(
  kernel: HashKernel,
  { bits, reliability }: IrisCode,
  maxShift: number,
): number {
  const code = kernel.reserve(CODE_BITS + 2 * maxShift * CODE_ROWS + VECTOR_BYTES);
  kernel.exports.layOut(kernel.load(bits), kernel.load(reliability), maxShift, code);
  return code;
}

/** The kernels check no bounds, so hashes of another length must never reach them. */
function requireLength(hashes: Uint8Array, bytes: number): void {
  if (hashes.length !== bytes)
    throw new RangeError(`Expected ${bytes} bytes of hashes, not ${hashes.length}`);
}

export function loadExactly(kernel: Kernel<unknown>, hashes: Uint8Array, bytes: number): number {
  requireLength(hashes, bytes);
  return kernel.load(hashes);
}

/** Scores each reference in turn, at an address in the kernel's memory. */
export function scoreEach(
  kernel: MatchKernel,
  references: readonly Uint8Array[],
  bytes: number,
  score: (address: number, memory: Buffer) => number,
): Float32Array {
  const address = kernel.reserve(bytes);
  const memory = Buffer.from(kernel.buffer);
  return Float32Array.from(references, (reference) => {
    requireLength(reference, bytes);
    memory.set(reference, address);
    return score(address, memory);
  });
}
