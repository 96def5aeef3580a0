import { extent, sum } from 'simple-statistics';
import type { Series } from '../../../shared/lab/report.ts';

const BINS = 80;

/** Each set of scores as the share of it in each of the same bins. */
export function histograms(scoresByName: Record<string, number[]>): Series[] {
  const sets = Object.entries(scoresByName).filter(([, scores]) => scores.length > 0);
  const [least, most] = extent(sets.flatMap(([, scores]) => extent(scores)));
  const width = (most - least) / (BINS - 1) || 1 / BINS;
  return sets.map(([name, scores]) => {
    // An empty bin at each end brings the outline down to the axis.
    const counts = new Array<number>(BINS + 2).fill(0);
    for (const score of scores) counts[1 + Math.round((score - least) / width)]++;
    return {
      name,
      points: counts.map((count, bin) => [least + (bin - 1) * width, count / scores.length]),
    };
  });
}

/** −log₂ of the chance of at least `least` successes. It is summed in logarithms, being tiny. */
export function binomialTailBits(trials: number, chance: number, least: number): number {
  const logTerms = [trials * Math.log2(1 - chance)];
  for (let successes = 1; successes <= trials; successes++) {
    const ratio = ((trials - successes + 1) / successes) * (chance / (1 - chance));
    logTerms.push(logTerms[successes - 1] + Math.log2(ratio));
  }
  const tail = logTerms.slice(least);
  const [, largest] = extent(tail);
  return -(largest + Math.log2(sum(tail.map((term) => 2 ** (term - largest)))));
}
