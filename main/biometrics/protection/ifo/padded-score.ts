export const CHANCE = 0.5;

/** The entries that two unobstructed captures typically have in common. */
const TYPICAL_OVERLAP = 1000;
/** With fewer entries in common than this, agreement proves nothing. */
const LEAST_OVERLAP = 100;

/**
 * The score of the best shift, from each shift's three sums. Fisher's transform makes agreement
 * normal, with a spread that depends only on how much was compared; that is divided out.
 */
export function bestScore(sums: Int32Array): number {
  let best = 0;
  for (let at = 0; at < sums.length; at += 3) {
    const agreed = sums[at]!;
    const compared = sums[at + 1]!;
    const overlap = (compared * compared) / sums[at + 2]!;
    if (agreed > 0 && overlap >= LEAST_OVERLAP) {
      best = Math.max(best, Math.atanh(agreed / compared) * Math.sqrt(overlap / TYPICAL_OVERLAP));
    }
  }
  return CHANCE + Math.tanh(best) / 2;
}
