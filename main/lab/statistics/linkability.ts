export interface Linkability {
  /** D_sys: 0 when a score says nothing of whether two templates are one person's, 1 when it tells. */
  overall: number;
  /** D(s), at the middle score of each bin. */
  byScore: [score: number, linkability: number][];
}

const BINS = 24;

/**
 * Gomez-Barrero and others' measure (2018), with mated and non-mated pairs equally likely
 * beforehand. The bins hold equal shares of the scores, so that none is mostly noise.
 */
export function linkability(mated: readonly number[], nonMated: readonly number[]): Linkability {
  const pooled = [
    ...mated.map((score) => ({ score, mated: 1 / mated.length, nonMated: 0 })),
    ...nonMated.map((score) => ({ score, mated: 0, nonMated: 1 / nonMated.length })),
  ].sort((a, b) => a.score - b.score);

  const result: Linkability = { overall: 0, byScore: [] };
  let bin = { start: 0, mated: 0, nonMated: 0 };
  pooled.forEach((pair, at) => {
    bin.mated += pair.mated;
    bin.nonMated += pair.nonMated;
    const full =
      Math.floor(((at + 1) * BINS) / pooled.length) >
      Math.floor((bin.start * BINS) / pooled.length);
    // Equal scores stay in one bin.
    if (!full || pooled[at + 1]?.score === pair.score) return;
    const local = Math.max((bin.mated - bin.nonMated) / (bin.mated + bin.nonMated), 0);
    result.overall += bin.mated * local;
    result.byScore.push([pooled[(bin.start + at) >> 1].score, local]);
    bin = { start: at + 1, mated: 0, nonMated: 0 };
  });
  return result;
}
