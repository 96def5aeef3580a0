import type { EdgePath } from './edge-path.ts';
import { createPlane, filter, gaussian, UNFILTERED } from './plane.ts';

const SIGMA = 10;
/** Points this many pixels off the edge's straight trend have half their say. */
const STRAY_PIXELS = 6;
const FITTING_ROUNDS = 3;
/** The say that the trend has everywhere, against 1 for a clear point. */
const TREND_WEIGHT = 0.02;

/** Follows the path where it is strong, and its straight trend where it is faint or out of view. */
export function smoothPath({
  depths,
  strengths,
  strength,
}: EdgePath): Record<'depths' | 'clarity', Float32Array> {
  const trust = strengths.map((local) => Math.min((3 * local) / strength, 1) ** 2);
  const weights = createPlane(depths.length, 1);
  let trend = fitLine(depths, trust);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    trust.forEach((full, x) => {
      const stray = ((depths[x] - trend(x)) / STRAY_PIXELS) ** 2;
      weights.values[x] = full / (1 + stray * stray);
    });
    trend = fitLine(depths, weights.values);
  }
  const pulls = createPlane(depths.length, 1);
  depths.forEach((depth, x) => (pulls.values[x] = weights.values[x] * (depth - trend(x))));
  const [pull, clarity] = [pulls, weights].map(
    (plane) => filter(plane, gaussian(SIGMA), UNFILTERED).values,
  );
  return { depths: pull.map((sum, x) => trend(x) + sum / (clarity[x] + TREND_WEIGHT)), clarity };
}

/** Weighted least squares, with the index as x. */
export function fitLine(values: Float32Array, weights?: Float32Array): (x: number) => number {
  let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
  for (let x = 0; x < values.length; x++) {
    const weight = (weights?.[x] ?? 1) + 1e-6;
    total += weight;
    sumX += weight * x;
    sumY += weight * values[x];
    sumXX += weight * x * x;
    sumXY += weight * x * values[x];
  }
  const slope = (total * sumXY - sumX * sumY) / (total * sumXX - sumX * sumX);
  return (x) => (sumY + slope * (total * x - sumX)) / total;
}
