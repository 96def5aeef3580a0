import { evidenceOfScore, type ImpostorModel, scoreForEvidence } from './impostor-model.ts';

export {
  addImpostorScores,
  type ImpostorModel,
  impostorModel,
  type ImpostorTally,
} from './impostor-model.ts';

// A score at or above its threshold is a match.

/** NIST SP 800-63B asks for 1 in 10,000 or better. */
export const DEFAULT_FALSE_MATCH_RATE = 1e-4;

const TRIES = 3;
const FALSE_DUPLICATE_RATE = 1e-3;
/** How much rarer than a false match a false clear match is. */
const CLEAR_MARGIN = 100;
const FALSE_SAME_SITE_RATE = 1e-4;

const evidenceToVerify = (falseMatchRate: number): number => Math.log(TRIES / falseMatchRate);

/** An impostor who tries three times passes at no more than `falseMatchRate`. */
export function verificationThreshold(model: ImpostorModel, falseMatchRate: number): number {
  return scoreForEvidence(model, evidenceToVerify(falseMatchRate));
}

/** Fewer than 1 in 1,000 searches of this many comparisons finds a stranger. */
export function searchThreshold(model: ImpostorModel, comparisons: number): number {
  const evidence = Math.log(comparisons / FALSE_DUPLICATE_RATE);
  return scoreForEvidence(model, Math.max(evidence, evidenceToVerify(DEFAULT_FALSE_MATCH_RATE)));
}

/** A match this far above the threshold may create a template. */
export function clearMatchThreshold(model: ImpostorModel, falseMatchRate: number): number {
  return verificationThreshold(model, falseMatchRate / CLEAR_MARGIN);
}

/** Two samples of one enrollment that score this are of the same eye or finger. */
export function sameSiteThreshold(model: ImpostorModel): number {
  return scoreForEvidence(model, -Math.log(FALSE_SAME_SITE_RATE));
}

/**
 * One decision on several sites, on a scale where 0.5 passes. However one person's sites are
 * correlated, e times the geometric mean of their false-match rates is itself a valid rate, so the
 * mean evidence must exceed a single site's by 1. Each site must also bring half of that alone,
 * or one genuine eye would carry a stranger's finger.
 */
export function fuse(
  scored: readonly { model: ImpostorModel; score: number }[],
  falseMatchRate: number,
): { score: number; threshold: number } {
  if (scored.length === 1) {
    const [{ model, score }] = scored;
    return { score, threshold: verificationThreshold(model, falseMatchRate) };
  }
  const bySite = scored.map(({ model, score }) => evidenceOfScore(model, score));
  const mean = bySite.reduce((sum, evidence) => sum + evidence) / bySite.length;
  const evidence = Math.min(mean, 2 * Math.min(...bySite));
  return { score: evidence / (evidence + evidenceToVerify(falseMatchRate) + 1), threshold: 0.5 };
}
