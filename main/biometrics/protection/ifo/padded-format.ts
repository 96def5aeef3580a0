import { CODE_ROWS, MAX_SHIFT, SHIFT_STEP } from '../../iris/iris-code.ts';

export const WINDOW_SIZE = 4;
export const PRODUCT_ORDER = 2;

/** One of the two runs of hashes that make a template. */
export interface Part {
  hashCount: number;
  /** How many neighbouring columns a window draws on. */
  span: number;
  /** The two-bit symbol for each index of the first one, where index 0 means that there is none. */
  symbolAt: Uint8Array;
  entries: number;
  /** The symbols' low bits, then their high bits. */
  bytes: number;
}

function part(hashCount: number, span: number, symbols: number[]): Part {
  const entries = hashCount * CODE_ROWS;
  return { hashCount, span, symbolAt: Uint8Array.from(symbols), entries, bytes: entries / 4 };
}

/** Stored in the clear for the first pass of a search, so it holds no mask. Indices modulo 4. */
export const HEAD = part(48, 42, [0, 1, 2, 3, 0]);
/** Indices modulo 3, plus 1. As in the thesis, an entry of 0 is left out of the comparison. */
export const BODY = part(192, 4, [1, 2, 3, 1, 2]);

export const NONCE_BYTES = 12;
export const REDUNDANCY_BYTES = 2;
/** What is sealed: the body, then the code's redundancy. */
export const SEALED_BYTES = BODY.bytes + REDUNDANCY_BYTES;
export const TEMPLATE_BYTES = HEAD.bytes + NONCE_BYTES + SEALED_BYTES;

export const SHIFT_COUNT = (2 * MAX_SHIFT) / SHIFT_STEP + 1;
/** For each shift a probe holds the head, its complement's, the body and its complement's. */
export const SHIFT_BYTES = 2 * (HEAD.bytes + BODY.bytes);
/** After the last shift comes the code's redundancy. */
export const PROBE_BYTES = SHIFT_COUNT * SHIFT_BYTES + REDUNDANCY_BYTES;

export function unpack(planes: Uint8Array, { entries }: Part): Uint8Array {
  const bit = (at: number): number => (planes[at >> 3] >> (at & 7)) & 1;
  return new Uint8Array(entries).map((_, at) => bit(at) + 2 * bit(entries + at));
}
