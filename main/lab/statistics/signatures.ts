// What can be read from a template with no token, and might be the same under every token.

type Rows = readonly Uint16Array[];

/** How often two rows hold the same entry. */
export function agreement(first: Uint16Array, second: Uint16Array): number {
  let equal = 0;
  for (let at = 0; at < first.length; at++) if (first[at] === second[at]) equal++;
  return equal / first.length;
}

/** Larger entries are rare, and are counted together. */
const COUNTED_VALUES = 16;

export const SIGNATURES = {
  'row-agreement': (rows) =>
    rows.flatMap((row, at) => rows.slice(0, at).map((earlier) => agreement(row, earlier))),
  'row-means': (rows) => rows.map((row) => row.reduce((sum, entry) => sum + entry) / row.length),
  'entry-counts': (rows) =>
    rows.flatMap((row) => {
      const counts = new Array<number>(COUNTED_VALUES).fill(0);
      for (const entry of row) counts[Math.min(entry, COUNTED_VALUES - 1)]++;
      return counts;
    }),
  bytes: (_, template) => template,
} satisfies Record<string, (rows: Rows, template: Uint8Array) => ArrayLike<number>>;

/**
 * Takes out what one token's templates have in common, as a thief with a whole database could,
 * and scales each signature so that the product of two is their cosine.
 */
export function centred(signatures: readonly ArrayLike<number>[]): Float32Array[] {
  const total = new Float64Array(signatures[0].length);
  for (const signature of signatures) {
    for (let at = 0; at < total.length; at++) total[at] += signature[at];
  }
  return signatures.map((signature) => {
    const offset = new Float32Array(total.length);
    for (let at = 0; at < total.length; at++)
      offset[at] = signature[at] - total[at] / signatures.length;
    const length = Math.sqrt(dot(offset, offset)) || 1;
    for (let at = 0; at < total.length; at++) offset[at] /= length;
    return offset;
  });
}

export function dot(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}
