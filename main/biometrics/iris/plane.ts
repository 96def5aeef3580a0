import type { GreyImage } from '../../../shared/capture.ts';
import { floatsFrom, withKernel } from './iris-kernel.ts';

/** Real numbers, row after row. In a polar plane a column is an angle and a row is a radius. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export type Point = [x: number, y: number];

/** Resamples an image: each column runs from one end of its segment to the other. */
export function sampleColumns(
  image: GreyImage,
  segments: readonly (readonly [Point, Point])[],
  height: number,
): Plane {
  const width = segments.length;
  const ends = new Float32Array(width * 4);
  segments.forEach(([from, to], column) => {
    ends.set(from, column * 4);
    ends.set(to, column * 4 + 2);
  });
  return withKernel((kernel) => {
    const pixels = kernel.load(image.pixels);
    const address = kernel.load(ends);
    const values = floatsFrom(kernel, width * height, (target) =>
      kernel.exports.sampleSegments(
        pixels,
        image.width,
        image.height,
        address,
        width,
        height,
        target,
      ),
    );
    return { width, height, values };
  });
}

/** Correlates each row with an odd number of taps. Rows are rings: their ends meet. */
export function filterRows({ width, height, values }: Plane, taps: Float32Array): Plane {
  const reach = taps.length >> 1;
  const stride = width + 2 * reach;
  const padded = new Float32Array(stride * height + 2 * reach);
  for (let row = 0; row < height; row++) {
    const start = row * stride;
    padded.set(values.subarray(row * width, (row + 1) * width), start + reach);
    padded.copyWithin(start, start + width, start + width + reach);
    padded.copyWithin(start + width + reach, start + reach, start + 2 * reach);
  }
  const sums = weightedSum(padded, taps, 1, stride * height);
  for (let row = 1; row < height; row++) {
    sums.copyWithin(row * width, row * stride, row * stride + width);
  }
  return { width, height, values: sums.subarray(0, width * height) };
}

/** Correlates each column with an odd number of taps. The first and last rows repeat. */
export function filterColumns({ width, height, values }: Plane, taps: Float32Array): Plane {
  const reach = taps.length >> 1;
  const padded = new Float32Array(width * (height + 2 * reach));
  padded.set(values, reach * width);
  for (let row = 0; row < reach; row++) {
    padded.set(values.subarray(0, width), row * width);
    padded.set(values.subarray(-width), (reach + height + row) * width);
  }
  return { width, height, values: weightedSum(padded, taps, width, width * height) };
}

function weightedSum(
  values: Float32Array,
  taps: Float32Array,
  stride: number,
  count: number,
): Float32Array {
  return withKernel((kernel) => {
    const source = kernel.load(values);
    const offsets = kernel.load(new Int32Array(taps.length).map((_, tap) => tap * stride));
    const weights = kernel.load(taps);
    return floatsFrom(kernel, count, (target) =>
      kernel.exports.weightedSum(source, offsets, weights, taps.length, target, count),
    );
  });
}

/** Taps that blur. */
export function gaussian(sigma: number): Float32Array {
  const reach = Math.ceil(2.5 * sigma);
  const taps = new Float32Array(2 * reach + 1).map((_, tap) =>
    Math.exp(-0.5 * ((tap - reach) / sigma) ** 2),
  );
  const sum = taps.reduce((total, tap) => total + tap);
  return taps.map((tap) => tap / sum);
}

/** Taps that answer a sharp step with its height. */
export function stepDetector(sigma: number): Float32Array {
  const slopes = gaussian(sigma).map((tap, index, taps) => tap * (index - (taps.length >> 1)));
  const rise = slopes.reduce((total, slope) => total + Math.max(slope, 0), 0);
  return slopes.map((slope) => slope / rise);
}

export function blur(plane: Plane, alongRows: number, alongColumns: number): Plane {
  return filterColumns(filterRows(plane, gaussian(alongRows)), gaussian(alongColumns));
}

/** The value that the given share of `values` lies below; 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return new Float32Array(values).sort()[Math.floor(share * (values.length - 1))] ?? 0;
}

export function clamp(value: number, least: number, greatest: number): number {
  return value < least ? least : value > greatest ? greatest : value;
}

export function mean(values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}
