import type { GreyImage } from '../../../shared/capture.ts';
import { roomFor, type Size, withKernel } from './iris-kernel.ts';

/** Real numbers, row after row. In a polar plane a column is an angle and a row is a radius. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export type Point = [x: number, y: number];
export type Segment = readonly [from: Point, to: Point];

/** Resamples an image, whose edge repeats: each column runs from one end of its segment to the other. */
export function sampleColumns(
  image: GreyImage,
  segments: readonly Segment[],
  height: number,
): Plane {
  const width = segments.length;
  const values = new Float32Array(width * height);
  const { pixels, width: stride } = image;
  const [right, bottom] = [image.width - 1.001, image.height - 1.001];
  for (let column = 0; column < width; column++) {
    const [from, to] = segments[column];
    const stepX = (to[0] - from[0]) / (height - 1);
    const stepY = (to[1] - from[1]) / (height - 1);
    for (let row = 0; row < height; row++) {
      const x = clamp(from[0] + stepX * row, 0, right);
      const y = clamp(from[1] + stepY * row, 0, bottom);
      const at = (y | 0) * stride + (x | 0);
      const upper = mix(pixels[at], pixels[at + 1], x - (x | 0));
      const lower = mix(pixels[at + stride], pixels[at + stride + 1], x - (x | 0));
      values[row * width + column] = mix(upper, lower, y - (y | 0));
    }
  }
  return { width, height, values };
}

/** Correlates each row with an odd number of taps. Rows are rings: their ends meet. */
export function filterRows({ width, height, values }: Plane, taps: Float32Array): Plane {
  const reach = taps.length >> 1;
  const stride = width + 2 * reach;
  return filter(
    { width, height },
    taps,
    { stride, tapGap: 1, length: stride * height },
    (padded) => {
      for (let row = 0, start = 0; row < height; row++, start += stride) {
        padded.set(values.subarray(row * width, (row + 1) * width), start + reach);
        padded.copyWithin(start, start + width, start + width + reach);
        padded.copyWithin(start + width + reach, start + reach, start + 2 * reach);
      }
    },
  );
}

/** Correlates each column with an odd number of taps. The first and last rows repeat. */
export function filterColumns({ width, height, values }: Plane, taps: Float32Array): Plane {
  const reach = taps.length >> 1;
  const length = width * (height + 2 * reach);
  return filter({ width, height }, taps, { stride: width, tapGap: width, length }, (padded) => {
    padded.set(values, reach * width);
    for (let row = 0; row < reach; row++) {
      padded.set(values.subarray(0, width), row * width);
      padded.set(values.subarray(-width), (reach + height + row) * width);
    }
  });
}

function filter(
  { width, height }: Size,
  taps: Float32Array,
  { stride, tapGap, length }: { stride: number; tapGap: number; length: number },
  pad: (padded: Float32Array) => void,
): Plane {
  return withKernel((kernel) => {
    const source = roomFor(kernel, length * 4);
    const target = roomFor(kernel, width * height * 4);
    const offsets = kernel.load(new Int32Array(taps.length).map((_, tap) => tap * tapGap));
    const weights = kernel.load(taps);
    pad(new Float32Array(kernel.buffer, source, length));
    for (let row = 0; row < height; row++) {
      const [from, to] = [source + row * stride * 4, target + row * width * 4];
      kernel.exports.weightedSum(from, offsets, weights, taps.length, to, width);
    }
    return {
      width,
      height,
      values: new Float32Array(kernel.buffer, target, width * height).slice(),
    };
  });
}

/**
 * Slides curves down a plane. A curve has a row for each column, and its result is the sum of the
 * weighted values under it at each of `steps` steps down. Rows outside the plane count as 0.
 */
export function sumsAlong(
  { width, height, values }: Plane,
  curves: readonly (readonly number[])[],
  weights: Float32Array,
  steps: number,
): Plane {
  // Column after column, with a plane's height of zeros between them, a step down is the next float.
  const stride = 2 * height;
  return withKernel((kernel) => {
    const source = roomFor(kernel, (width + 1) * stride * 4);
    const target = roomFor(kernel, curves.length * steps * 4);
    const taps = kernel.load(weights);
    const offsets = kernel.reserve(width * 4);
    const columns = new Float32Array(kernel.buffer, source);
    const starts = new Int32Array(kernel.buffer, offsets, width);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        columns[column * stride + height + row] = values[row * width + column];
      }
    }
    curves.forEach((rows, curve) => {
      for (let column = 0; column < width; column++)
        starts[column] = column * stride + height + rows[column];
      kernel.exports.weightedSum(source, offsets, taps, width, target + curve * steps * 4, steps);
    });
    const sums = new Float32Array(kernel.buffer, target, curves.length * steps).slice();
    return { width: steps, height: curves.length, values: sums };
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

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function mean(values: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum / values.length;
}
