import type { Finger } from './orientation.ts';
import { createPlane, filter, gaussian, interpolate, type Plane } from './plane.ts';

export const REGION_WIDTH = 160;
export const REGION_HEIGHT = 64;
/** Nearer the edges than this, the skin is seen too obliquely to show veins. */
const MAX_DEGREES = 65;
const ANTIALIAS_SIGMA = 0.7;

/** The finger's skin laid flat. Rows are equal angles around it, so a roll is a vertical shift. */
export function unwrap({ image, top, bottom }: Finger): Plane {
  const smooth = filter(image, gaussian(ANTIALIAS_SIGMA), gaussian(ANTIALIAS_SIGMA));
  const region = createPlane(REGION_WIDTH, REGION_HEIGHT);
  const sines = Array.from({ length: REGION_HEIGHT }, (_, row) =>
    Math.sin((((2 * row) / (REGION_HEIGHT - 1) - 1) * MAX_DEGREES * Math.PI) / 180),
  );
  const tilt = TILT * tiltOf(top.rows, bottom.rows);
  for (let column = 0; column < REGION_WIDTH; column++) {
    const x = ((column + 0.5) * image.width) / REGION_WIDTH - 0.5;
    const upper = top.rows[Math.round(x)];
    const lower = bottom.rows[Math.round(x)];
    // Each column is cut square to the finger's axis, which undoes a turn on the glass.
    const radius = (lower - upper) / 2 / (1 + tilt ** 2);
    for (let row = 0; row < REGION_HEIGHT; row++) {
      const offset = radius * sines[row];
      region.values[row * REGION_WIDTH + column] = interpolate(
        smooth,
        x - tilt * offset,
        (upper + lower) / 2 + offset,
      );
    }
  }
  return region;
}
const TILT = 1;

/** The slope of the line that best fits the middle of the finger. */
function tiltOf(top: Float32Array, bottom: Float32Array): number {
  const centre = (top.length - 1) / 2;
  const moment = top.reduce((sum, row, x) => sum + ((x - centre) * (row + bottom[x])) / 2, 0);
  return (12 * moment) / (top.length ** 3 - top.length);
}
