import seedrandom from 'seedrandom';
import { quantile } from 'simple-statistics';
import { forEachTrial, range, type Trials } from './protocols.ts';

/** Error rates at rising thresholds. A pair with no score is a non-match at all of them. */
export interface Curve {
  thresholds: number[];
  fmr: Float64Array;
  fnmr: Float64Array;
}

/** A pair of subjects, and how many of the curve's thresholds their score reaches. */
interface Pair {
  reached: number;
  reference: number;
  probe: number;
}

const RESAMPLES = 400;
/** Less than any gap between two 32-bit scores that matters. */
const JUST_ABOVE = 1e-9;

function countReached(thresholds: readonly number[], score: number): number {
  let [low, high] = [0, thresholds.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (score >= thresholds[middle]) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `mated` and `nonMated` weigh the pairs by how many thresholds they reach. */
function toCurve(thresholds: number[], mated: Float64Array, nonMated: Float64Array): Curve {
  const shareBelow = (weights: Float64Array): Float64Array => {
    const total = weights.reduce((sum, weight) => sum + weight);
    let below = 0;
    return weights.slice(0, -1).map((weight) => (below += weight) / total);
  };
  const fmr = shareBelow(nonMated).map((share) => Math.max(1 - share, 0));
  return { thresholds, fmr, fnmr: shareBelow(mated) };
}

/** The exact curve: the FNMR changes only at a mated score, so those are its thresholds. */
export function errorCurve(trials: Trials, alsoAt: readonly number[] = []): Curve {
  const corners = new Set(alsoAt);
  let highestNonMated = 0;
  forEachTrial(trials, (score, reference, probe) => {
    if (Number.isNaN(score)) return;
    if (reference === probe) corners.add(score).add(score + JUST_ABOVE);
    else highestNonMated = Math.max(highestNonMated, score);
  });
  corners.add(highestNonMated + JUST_ABOVE).add(Infinity);
  const thresholds = [...corners].sort((a, b) => a - b);
  const [mated, nonMated] = [0, 1].map(() => new Float64Array(thresholds.length + 1));
  forEachTrial(trials, (score, reference, probe) => {
    (reference === probe ? mated : nonMated)[countReached(thresholds, score)]++;
  });
  return toCurve(thresholds, mated, nonMated);
}

/** Where the two rates cross, on a straight line between the thresholds either side. */
export function equalErrorRate({ fmr, fnmr }: Curve): number {
  const after = fnmr.findIndex((rate, at) => rate >= fmr[at]);
  if (after === 0) return fnmr[0];
  const [lead, lag] = [fmr[after - 1] - fnmr[after - 1], fnmr[after] - fmr[after]];
  return fnmr[after - 1] + ((fnmr[after] - fnmr[after - 1]) * lead) / (lead + lag);
}

/** The place on the curve of the loosest threshold that keeps to a false-match rate. */
export function placeAtFmr({ fmr }: Curve, target: number): number {
  return fmr.findIndex((rate) => rate <= target * (1 + 1e-9));
}

/**
 * 95% intervals for figures read from the curve, by drawing subjects with replacement. Pairs that
 * share a subject are not independent, so resampling scores would make the intervals too narrow.
 */
export function confidenceIntervals<Name extends string>(
  trials: Trials,
  curve: Curve,
  read: (curve: Curve) => Record<Name, number>,
): Record<Name, [number, number]> {
  const { thresholds } = curve;
  const subjectCount = trials.references.at(-1)!.subject + 1;
  // Only high non-mated scores move any figure. The rest are counted in bulk, by subject.
  const floor = thresholds[placeAtFmr(curve, 3 * equalErrorRate(curve) + 0.002) - 1] ?? -Infinity;
  const pairs: Pair[] = [];
  const bulk = new Float64Array(subjectCount);
  forEachTrial(trials, (score, reference, probe) => {
    if (reference === probe || score >= floor) {
      pairs.push({ reached: countReached(thresholds, score), reference, probe });
    } else {
      bulk[reference] += 0.5;
      bulk[probe] += 0.5;
    }
  });

  const random = seedrandom('resample');
  const figures = range(RESAMPLES)
    .map(() => {
      const draws = new Uint32Array(subjectCount);
      for (let draw = 0; draw < subjectCount; draw++) draws[Math.floor(random() * subjectCount)]++;
      const [mated, nonMated] = [0, 1].map(() => new Float64Array(thresholds.length + 1));
      for (const { reached, reference, probe } of pairs) {
        if (reference === probe) mated[reached] += draws[probe];
        else nonMated[reached] += draws[reference] * draws[probe];
      }
      // A subject's partners are drawn once each, on average.
      nonMated[0] += bulk.reduce((sum, count, subject) => sum + count * draws[subject], 0);
      return toCurve(thresholds, mated, nonMated);
    })
    .filter(({ fmr, fnmr }) => !Number.isNaN(fmr[0] + fnmr[0]))
    .map(read);

  const names = Object.keys(figures[0]) as Name[];
  const interval = (name: Name): number[] =>
    quantile(
      figures.map((figure) => figure[name]),
      [0.025, 0.975],
    );
  return Object.fromEntries(names.map((name) => [name, interval(name)])) as Record<
    Name,
    [number, number]
  >;
}
