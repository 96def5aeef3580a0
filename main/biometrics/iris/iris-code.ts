/** Ten bands, each a row of real signs followed by a row of imaginary signs. */
export const CODE_ROWS = 20;
export const CODE_COLUMNS = 512;
export const CODE_BITS = CODE_ROWS * CODE_COLUMNS;

/** A probe is compared at every rotation up to this many columns either way. */
export const MAX_SHIFT = 16;

/** An unprotected iris. Both arrays hold one byte for each bit, row after row. */
export interface IrisCode {
  /** 0 or 1. */
  bits: Uint8Array;
  /** 0 under a lid, lash or reflection; otherwise up to 255 as the bit is less fragile. */
  reliability: Uint8Array;
}
