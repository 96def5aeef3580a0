import type { IrisCode } from '../../iris/iris-code.ts';
import type { Hasher, Scheme } from '../../types.ts';

export interface IrisScheme extends Scheme<IrisCode> {
  /** What anyone can read from a template without its token: each row's entries. */
  entries(template: Uint8Array): Uint16Array[];
}

/** Templates hold all the rows of one hash, then all the rows of the next. */
export function entryMatrix(entries: ArrayLike<number>, rows: number): Uint16Array[] {
  const matrix = Array.from({ length: rows }, () => new Uint16Array(entries.length / rows));
  for (let at = 0; at < entries.length; at++)
    matrix[at % rows][Math.floor(at / rows)] = entries[at];
  return matrix;
}

/** Shared, since an audit examines millions of templates. */
const seen = new Uint8Array(256);

/** The verdict on a template whose readable part should hold so many different bytes. */
export function examineBytes(
  template: Uint8Array,
  templateBytes: number,
  leastDistinct: number,
  readableBytes = templateBytes,
): ReturnType<IrisScheme['examine']> {
  if (template.length !== templateBytes) return 'malformed';
  seen.fill(0);
  let distinct = 0;
  for (let at = 0; at < readableBytes && distinct < leastDistinct; at++) {
    distinct += 1 - seen[template[at]];
    seen[template[at]] = 1;
  }
  return distinct < leastDistinct ? 'degenerate' : 'sound';
}

/** Refuses a parameter that the kernels would read as an address outside their data. */
export function requireBetween(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}`);
  }
}

/** A hasher that owns these secrets. Once they are wiped it refuses, as zeros would protect nothing. */
export function hasherOver(
  secrets: (Uint8Array | Uint16Array)[],
  work: Pick<Hasher<IrisCode>, 'protect' | 'probe' | 'compare'>,
): Hasher<IrisCode> {
  let wiped = false;
  const live = (): typeof work => {
    if (wiped) throw new Error('The token has been wiped');
    return work;
  };
  return {
    bytes: secrets.reduce((sum, secret) => sum + secret.byteLength, 0),
    protect: (code) => live().protect(code),
    probe: (code) => live().probe(code),
    compare: (probe, references) => live().compare(probe, references),
    wipe() {
      wiped = true;
      for (const secret of secrets) secret.fill(0);
    },
  };
}
