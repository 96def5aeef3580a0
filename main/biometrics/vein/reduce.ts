import type { GreyImage } from '../../../shared/capture.ts';
import { createPlane, type Plane } from './plane.ts';

/** Every image is brought to about this many pixels, so later stages see one scale and one cost. */
const WORKING_PIXELS = 256 * 192;
const MIN_SIDE = 32;
const MAX_ASPECT = 8;
/** The kernel is quickest on rows of whole blocks. */
const BLOCK = 16;

export function couldHoldFinger({ width, height }: GreyImage): boolean {
  const shorter = Math.min(width, height);
  return shorter >= MIN_SIDE && Math.max(width, height) <= MAX_ASPECT * shorter;
}

export function toWorkingSize({ width, height, pixels }: GreyImage): Plane {
  const scale = Math.sqrt(WORKING_PIXELS / (width * height));
  const resized = (side: number): number => BLOCK * Math.round((side * scale) / BLOCK);
  const result = createPlane(resized(width), resized(height));
  const columns = shares(width, result.width);
  const line = new Float32Array(width);
  shares(height, result.height).forEach(({ first, weights }, y) => {
    for (let k = 0; k < weights.length; k++) {
      const weight = weights[k];
      const start = (first + k) * width;
      for (let x = 0; x < width; x++) line[x] += weight * pixels[start + x];
    }
    for (let x = 0; x < result.width; x++) {
      const column = columns[x];
      let sum = 0;
      for (let k = 0; k < column.weights.length; k++)
        sum += column.weights[k] * line[column.first + k];
      result.values[y * result.width + x] = sum;
    }
    line.fill(0);
  });
  return result;
}

/** For each new pixel, how much of it each old one covers. Enlarging interpolates linearly. */
function shares(from: number, to: number): { first: number; weights: number[] }[] {
  const span = Math.max(from / to, 1);
  return Array.from({ length: to }, (_, at) => {
    const centre = ((at + 0.5) * from) / to;
    const start = Math.max(centre - span / 2, 0);
    const end = Math.min(centre + span / 2, from);
    const first = Math.floor(start);
    const weights = [];
    for (let old = first; old < end; old++) {
      weights.push((Math.min(old + 1, end) - Math.max(old, start)) / (end - start));
    }
    return { first, weights };
  });
}
