import type { Valleys } from './curvature.ts';
import { createPlane, filter, gaussian, type Plane } from './plane.ts';

const SIGMA_ALONG = 2.5;
const SIGMA_ACROSS = 2;
const ANATOMY_SIGMA_ALONG = 6;
const ANATOMY_SIGMA_ACROSS = 1;
/** Not all of it goes, because some belongs to the veins. */
const ANATOMY_SHARE = 0.7;

/**
 * Three maps at half size that share little with each other or with other fingers: how much vein
 * there is, how far it runs along rather than across, and how far it rises rather than falls.
 */
export function pool(valleys: Valleys, usable: Plane): Plane[] {
  const [along, across, rising, falling] = [
    valleys.along,
    valleys.across,
    valleys.rising,
    valleys.falling,
  ].map((map) => spread(map).values);
  const weights = halve(usable);
  const [amount, lengthwise, slant] = [0, 1, 2].map(() =>
    createPlane(weights.width, weights.height),
  );
  for (let at = 0; at < along.length; at++) {
    amount.values[at] = (along[at] + across[at] + rising[at] + falling[at]) / 2;
    lengthwise.values[at] = along[at] - across[at];
    slant.values[at] = rising[at] - falling[at];
  }
  return [amount, lengthwise, slant].map((cells) => {
    centreRows(cells, weights);
    // A mirror turns rising lines into falling ones.
    subtractAnatomy(cells, cells === slant ? -1 : 1);
    return cells;
  });
}

/** Widens each vein, so that a small misplacement changes little. */
function spread(map: Plane): Plane {
  const cells = halve(filter(map, gaussian(SIGMA_ALONG), gaussian(SIGMA_ACROSS)));
  for (let at = 0; at < cells.values.length; at++) cells.values[at] = Math.sqrt(cells.values[at]);
  return cells;
}

function halve({ width, height, values }: Plane): Plane {
  const cells = createPlane(width / 2, height / 2);
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const at = 2 * (y * width + x);
      cells.values[y * cells.width + x] =
        (values[at] + values[at + 1] + values[at + width] + values[at + width + 1]) / 4;
    }
  }
  return cells;
}

/** What runs the whole length of a row is the finger's roundness and the lamp. Unseen cells go to 0. */
export function centreRows({ width, values }: Plane, { values: weights }: Plane): void {
  for (let start = 0; start < values.length; start += width) {
    let sum = 0;
    let total = 1e-6;
    for (let at = start; at < start + width; at++) {
      sum += weights[at] * values[at];
      total += weights[at];
    }
    for (let at = start; at < start + width; at++)
      values[at] = weights[at] * (values[at] - sum / total);
  }
}

/** Joints and lamps leave broad marks, mirrored about the finger's axis, on every finger alike. */
function subtractAnatomy(cells: Plane, mirrorSign: 1 | -1): void {
  const { width, height, values } = cells;
  const broad = filter(cells, gaussian(ANATOMY_SIGMA_ALONG), gaussian(ANATOMY_SIGMA_ACROSS)).values;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const mirrored = mirrorSign * broad[(height - 1 - y) * width + x];
      values[y * width + x] -= (ANATOMY_SHARE * (broad[y * width + x] + mirrored)) / 2;
    }
  }
}
