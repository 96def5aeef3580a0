// IFO hashing on sixteen rows at a time. A code is laid out column after column, a signed byte
// for each bit: not negative for a one, and further from zero as the bit is more reliable.
// Inverting a byte flips the bit and keeps its reliability; the least of several is their AND.

const ROWS = 20;
const COLUMNS = 512;

/** Lays an IrisCode out with `margin` wrapped columns on each side, so a shift is an offset. */
export function layOut(bits: usize, reliability: usize, margin: i32, code: usize): void {
  const first = code + margin * ROWS;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const at = row * COLUMNS + column;
      const value = (load<u8>(reliability + at) >> 1) ^ (load<u8>(bits + at) - 1);
      store<u8>(first + column * ROWS + row, value);
    }
  }
  memory.copy(code, code + COLUMNS * ROWS, margin * ROWS);
  memory.copy(first + COLUMNS * ROWS, first, margin * ROWS);
}

/** Writes the code with the pad's bits flipped, and the complement of that. */
export function applyPad(code: usize, pad: usize, padded: usize, complement: usize): void {
  for (let at = 0; at < ROWS * COLUMNS; at += 16) {
    const value = v128.xor(v128.load(code + at), i8x16.lt_s(v128.load(pad + at), i8x16.splat(0)));
    v128.store(padded + at, value);
    v128.store(complement + at, v128.not(value));
  }
}

/**
 * For each hash and row, the symbol for the index of the window's first one (0 if it has none),
 * and the margin: the least reliability that the index rests on. `windows` holds the columns of
 * each product. Up to fifteen bytes past the code are read, and past each output written.
 */
export function indexFirstOnes(
  code: usize,
  rows: i32,
  windows: usize,
  hashCount: i32,
  windowSize: i32,
  productOrder: i32,
  symbolAt: usize,
  symbols: usize,
  margins: usize,
): void {
  for (let hash = 0; hash < hashCount; hash++) {
    for (let row = 0; row < rows; row += 16) {
      let columns = windows + hash * windowSize * productOrder * 2;
      let searching = i8x16.splat(-1);
      let symbol = i8x16.splat(0);
      let margin = i8x16.splat(127);
      for (let index = 0; index < windowSize; index++) {
        let product = i8x16.splat(127);
        for (const end = columns + productOrder * 2; columns < end; columns += 2) {
          product = i8x16.min_s(product, v128.load(code + load<u16>(columns) * rows + row));
        }
        const zero = i8x16.lt_s(product, i8x16.splat(0));
        margin = i8x16.min_u(margin, v128.or(v128.xor(product, zero), v128.not(searching)));
        const found = v128.andnot(searching, zero);
        symbol = v128.or(symbol, v128.and(found, v128.load8_splat(symbolAt + index)));
        searching = v128.and(searching, zero);
        if ((index & 15) == 15 && !v128.any_true(searching)) break;
      }
      v128.store(symbols + hash * rows + row, symbol);
      v128.store(margins + hash * rows + row, margin);
    }
  }
}

/**
 * Makes a byte of each entry: its symbol in bits 0-1, its weight in bits 2-3, and the symbol of
 * the complement in bits 4-5. An entry that is the same for both says nothing, and weighs nothing.
 */
export function weighEntries(
  symbols: usize,
  margins: usize,
  opposites: usize,
  count: i32,
  weightAt: usize,
  entries: usize,
): void {
  const weights = v128.load(weightAt);
  for (let at = 0; at < count; at += 16) {
    const symbol = v128.load(symbols + at);
    const opposite = v128.load(opposites + at);
    const weight = v128.andnot(
      i8x16.swizzle(weights, i8x16.shr_u(v128.load(margins + at), 3)),
      i8x16.eq(symbol, opposite),
    );
    v128.store(
      entries + at,
      v128.or(symbol, v128.or(i16x8.shl(weight, 2), i16x8.shl(opposite, 4))),
    );
  }
}

/** Packs the low `width` bits of each entry. A byte takes from equally distant entries. */
export function pack(entries: usize, bytes: i32, width: i32, packed: usize): void {
  const mask = i8x16.splat(width == 2 ? 3 : 15);
  for (let at = 0; at < bytes; at += 16) {
    let value = i8x16.splat(0);
    for (let part = 0; part * width < 8; part++) {
      const entry = v128.and(v128.load(entries + part * bytes + at), mask);
      value = v128.or(value, i16x8.shl(entry, part * width));
    }
    v128.store(packed + at, value);
  }
}
