import type { Modality } from '../../../shared/sites.ts';

/** The moments of the impostor scores that a registry has seen. */
export interface ImpostorTally {
  count: number;
  sum: number;
  sumOfSquares: number;
}

interface Spread {
  mean: number;
  deviation: number;
}

/**
 * How high impostors score. Evidence is −ln of the share of impostors who reach a score, and the
 * score that carries it lies `offset + slope × evidence ^ power` deviations above the mean.
 */
export interface ImpostorModel {
  /** The default's and, once there is one, the registry's own. The strictest decides. */
  spreads: Spread[];
  tail: { offset: number; slope: number; power: number };
}

/** docs/accuracy.md says how these were measured. */
const DEFAULT_MODELS: Record<Modality, ImpostorModel> = {
  iris: {
    spreads: [{ mean: 0.568, deviation: 0.0145 }],
    tail: { offset: -2.3, slope: 2.35, power: 0.5 },
  },
  vein: {
    spreads: [{ mean: 0.122, deviation: 0.025 }],
    tail: { offset: -0.7, slope: 1.15, power: 0.8 },
  },
};

/** Fewer scores than this say too little about a sensor. */
const LEAST_TALLY = 500;

/** Scores this many deviations under the default's mean, as of closed eyes, would only add spread. */
const TOO_LOW_TO_MATTER = 4;

export function addImpostorScores(
  modality: Modality,
  tally: ImpostorTally | undefined,
  scores: readonly number[],
): ImpostorTally {
  const [{ mean, deviation }] = DEFAULT_MODELS[modality].spreads;
  return scores
    .filter((score) => score > mean - TOO_LOW_TO_MATTER * deviation)
    .reduce<ImpostorTally>(
      ({ count, sum, sumOfSquares }, score) => ({
        count: count + 1,
        sum: sum + score,
        sumOfSquares: sumOfSquares + score ** 2,
      }),
      tally ?? { count: 0, sum: 0, sumOfSquares: 0 },
    );
}

/** The default model, tightened where a registry's own impostors score higher. */
export function impostorModel(modality: Modality, tally?: ImpostorTally): ImpostorModel {
  const model = DEFAULT_MODELS[modality];
  if (!tally || tally.count < LEAST_TALLY) return model;
  const mean = tally.sum / tally.count;
  const deviation = Math.sqrt(Math.max(tally.sumOfSquares / tally.count - mean ** 2, 1e-12));
  return { ...model, spreads: [...model.spreads, { mean, deviation }] };
}

export function scoreForEvidence({ spreads, tail }: ImpostorModel, evidence: number): number {
  const deviations = tail.offset + tail.slope * evidence ** tail.power;
  return Math.max(...spreads.map(({ mean, deviation }) => mean + deviations * deviation));
}

export function evidenceOfScore({ spreads, tail }: ImpostorModel, score: number): number {
  const deviations = Math.min(...spreads.map(({ mean, deviation }) => (score - mean) / deviation));
  return (Math.max(deviations - tail.offset, 0) / tail.slope) ** (1 / tail.power);
}
