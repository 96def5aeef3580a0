import { createPlane, filter, gaussian, type Plane, roughQuantile } from './plane.ts';

export const DIRECTIONS = 6;
const DARK_LEVEL = 8;
const VEIN_SIGMA = 2;
const CONTRAST_SIGMA = 6;
const CONTRAST_FLOOR = 0.3;

export interface Valleys {
  /** For each direction, how much of a dark line crosses it at each pixel. */
  maps: Plane[];
  /** The typical curvature of log brightness, before it was evened out. */
  contrast: number;
}

export function findValleys(region: Plane): Valleys {
  const { width, height } = region;
  const size = width * height;
  // Tissue absorbs a share of the light, so in logarithms a vein is as deep under any lamp.
  const density = createPlane(width, height);
  for (let at = 0; at < size; at++) density.values[at] = Math.log(region.values[at] + DARK_LEVEL);

  const [smooth, slope, bend] = ([0, 1, 2] as const).map((order) => gaussian(VEIN_SIGMA, order));
  const [xx, xy, yy] = [
    filter(density, bend, smooth),
    filter(density, slope, slope),
    filter(density, smooth, bend),
  ].map((plane) => subtractRowMeans(plane).values);

  const energy = createPlane(width, height);
  for (let at = 0; at < size; at++) {
    energy.values[at] = Math.sqrt(
      (3 * (xx[at] * xx[at] + yy[at] * yy[at]) + 2 * xx[at] * yy[at] + 4 * xy[at] * xy[at]) / 8,
    );
  }
  const contrast = roughQuantile(energy.values, 0.5);
  const gains = filter(energy, gaussian(CONTRAST_SIGMA), gaussian(CONTRAST_SIGMA)).values;
  for (let at = 0; at < size; at++) gains[at] = 1 / (gains[at] + CONTRAST_FLOOR * contrast + 1e-6);

  const maps = Array.from({ length: DIRECTIONS }, (_, direction) => {
    const angle = (Math.PI * direction) / DIRECTIONS;
    const [a, b, c] = [Math.cos(angle) ** 2, Math.sin(2 * angle), Math.sin(angle) ** 2];
    const map = createPlane(width, height);
    for (let at = 0; at < size; at++) {
      const curvature = (a * xx[at] + b * xy[at] + c * yy[at]) * gains[at];
      map.values[at] = (curvature + Math.abs(curvature)) / 2;
    }
    return map;
  });
  return { maps, contrast };
}

/** What runs the whole length of a row is the finger's roundness and the lamp, not its veins. */
export function subtractRowMeans(plane: Plane): Plane {
  const { width, values } = plane;
  for (let start = 0; start < values.length; start += width) {
    let sum = 0;
    for (let at = start; at < start + width; at++) sum += values[at];
    const mean = sum / width;
    for (let at = start; at < start + width; at++) values[at] -= mean;
  }
  return plane;
}
