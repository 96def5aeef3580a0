// The papers' algorithms written out plainly in doubles, drawing from the same token streams.
import { probit } from 'simple-statistics';
import { drawPermutation } from '../../../../main/biometrics/protection/permutation.ts';
import { tokenStream } from '../../../../main/biometrics/protection/token.ts';
import type { Token } from '../../../../main/biometrics/types.ts';

type Stream = ReturnType<typeof tokenStream>;

const range = (length: number) => Array.from({ length }, (_, at) => at);
const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);

function gaussians(next: Stream, count: number, width: number) {
  return range(count).map(() =>
    range(width).map(() => probit((next(2).readUInt16LE() + 0.5) / 65_536)),
  );
}

function gramSchmidt(rows: number[][]) {
  const units: number[][] = [];
  for (let row of rows) {
    for (const unit of units) {
      const share = dot(row, unit);
      row = row.map((value, at) => value - share * unit[at]);
    }
    const length = Math.hypot(...row);
    units.push(row.map((value) => value / length));
  }
  return units;
}

/** Algorithm 2 up to the sort: each entry's q projections. */
export function publishedProjections(token: Token, x: number[], n: number, m: number, q: number) {
  const extended = range(n).flatMap(() => x);
  const order = drawPermutation(tokenStream(token, 'published permutation'), extended.length);
  const permuted = Array.from(order, (source) => extended[source]);
  const next = tokenStream(token, 'published directions');
  return range(m).map(() =>
    gramSchmidt(gaussians(next, q, extended.length)).map(
      (w) => dot(w, extended) + dot(w, permuted),
    ),
  );
}

export function iomProjections(token: Token, x: number[], m: number, q: number) {
  const next = tokenStream(token, 'published directions');
  return range(m).map(() => gaussians(next, q, x.length).map((w) => dot(w, x) / Math.hypot(...w)));
}

/** The default scheme up to the sort: for each of three vectors, each entry's four projections. */
export function blockProjections(token: Token, vectors: number[][], n: number, m: number) {
  const basis = gramSchmidt(gaussians(tokenStream(token, 'grp-dhi basis'), 128, 128));
  const next = tokenStream(token, 'grp-dhi permutations');
  const extend = (x: number[]) =>
    range(n).flatMap(() => {
      const order = drawPermutation(next, x.length);
      return Array.from(next(x.length), (sign, at) => (sign % 2 ? -1 : 1) * x[order[at]]);
    });
  return vectors.map((x) => {
    const [first, second] = [extend(x), extend(x)];
    const sum = first.map((value, at) => value + second[at]);
    return range(m).map((entry) => {
      const block = sum.slice(128 * Math.floor(entry / 32)).slice(0, 128);
      return range(4).map((index) => dot(basis[4 * (entry % 32) + index], block));
    });
  });
}

/**
 * How far the chosen projections fall from the true largest (and second) at worst, in deviations.
 * Rounding to bytes may swap near ties, which costs about a tenth; a wrong index costs over 1.
 */
export function worstShortfall(projections: number[][], rows: ArrayLike<number>[]) {
  const all = projections.flat();
  const deviation = Math.sqrt(dot(all, all) / all.length);
  const shortfalls = projections.flatMap((values, entry) => {
    const sorted = values.toSorted((a, b) => b - a);
    return rows.map((row, rank) => Math.abs(sorted[rank] - values[row[entry]]));
  });
  return Math.max(...shortfalls) / deviation;
}

/** Matches over the pairings of two templates' rows, each pairing weighted by its ranks. */
export function countMatches(a: Uint16Array[], b: Uint16Array[], weights = [1, 1]) {
  let total = 0;
  a.forEach((row, rank) =>
    b.forEach((other, otherRank) => {
      const matches = row.filter((index, entry) => index === other[entry]).length;
      total += weights[rank] * weights[otherRank] * matches;
    }),
  );
  return total;
}
