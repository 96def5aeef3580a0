import type { GreyImage } from '../../../shared/capture.ts';
import wasm from '../kernels/built/iris.ts';
import { Kernel } from '../kernels/kernel.ts';

type Loop = (...addressesAndCounts: number[]) => number;
export type IrisKernel = Kernel<
  Record<
    | 'shrink'
    | 'spread'
    | 'lookUp'
    | 'markGlints'
    | 'paint'
    | 'weightedSum'
    | 'discContrast'
    | 'peak'
    | 'correlate',
    Loop
  >
>;

export type Size = Pick<GreyImage, 'width' | 'height'>;

/** The loops work in whole vectors, so they may run this far past the end of an array. */
const OVERRUN_BYTES = 64;

let instance: IrisKernel | undefined;

/** Runs `work` on the kernel, and wipes what it put there. */
export function withKernel<Result>(work: (kernel: IrisKernel) => Result): Result {
  const kernel = (instance ??= new Kernel(wasm));
  return kernel.scoped(() => work(kernel));
}

/** Reserves room for a loop to write `bytes`, and to run over. */
export function roomFor(kernel: IrisKernel, bytes: number): number {
  return kernel.reserve(bytes + OVERRUN_BYTES);
}

export function loadImage(kernel: IrisKernel, { pixels }: GreyImage): number {
  const address = roomFor(kernel, pixels.length);
  new Uint8Array(kernel.buffer).set(pixels, address);
  return address;
}

/** A copy of the image at an address. */
export function readImage(kernel: IrisKernel, address: number, { width, height }: Size): GreyImage {
  return { width, height, pixels: new Uint8Array(kernel.buffer, address, width * height).slice() };
}
