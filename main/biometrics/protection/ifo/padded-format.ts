import { CODE_ROWS, MAX_SHIFT } from '../../iris/iris-code.ts';

export const WINDOW_SIZE = 8;
export const PRODUCT_ORDER = 2;
/** K - τ: an entry's symbol takes two bits. */
export const SYMBOL_COUNT = 4;

export const HEAD_HASHES = 48;
export const HEAD_SPAN = 16;
export const BODY_HASHES = 128;
export const BODY_SPAN = 8;

export const SHIFT_COUNT = 2 * MAX_SHIFT + 1;
export const HEAD_ENTRIES = HEAD_HASHES * CODE_ROWS;
export const BODY_ENTRIES = BODY_HASHES * CODE_ROWS;
/** A probe holds a byte for each entry of each shift. */
export const ENTRIES = HEAD_ENTRIES + BODY_ENTRIES;

export const HEAD_BYTES = HEAD_ENTRIES / 4;
export const NONCE_BYTES = 12;
export const BODY_BYTES = BODY_ENTRIES / 2;
export const TEMPLATE_BYTES = HEAD_BYTES + NONCE_BYTES + BODY_BYTES;

/** The entries of `width` bits that the kernel's `pack` put into these bytes. */
export function unpack(packed: Uint8Array, width: 2 | 4): Uint8Array {
  return Uint8Array.from({ length: (packed.length * 8) / width }, (_, at) => {
    const part = Math.floor(at / packed.length);
    return (packed[at % packed.length]! >> (part * width)) % 2 ** width;
  });
}
