/** Ten bands, each a row of real signs followed by a row of imaginary signs. */
export const CODE_ROWS = 20;
export const CODE_COLUMNS = 512;
export const CODE_BITS = CODE_ROWS * CODE_COLUMNS;

/** A probe is compared at rotations of up to this many columns (22.5°) either way. */
export const MAX_SHIFT = 32;
/** Hashes are made at every second column: a tenth of the filter's wavelength, so little is lost. */
export const SHIFT_STEP = 2;

/** An unprotected iris. Both arrays hold one byte for each bit, row after row. */
export interface IrisCode {
  /** 0 or 1. */
  bits: Uint8Array;
  /** 0 under a lid, lash or reflection; otherwise up to 255 as the bit is less fragile. */
  reliability: Uint8Array;
}
