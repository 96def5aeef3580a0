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

export function applyPad(code: usize, pad: usize, padded: usize): void {
  for (let at = 0; at < ROWS * COLUMNS; at += 16) {
    const flips = i8x16.lt_s(v128.load(pad + at), i8x16.splat(0));
    v128.store(padded + at, v128.xor(v128.load(code + at), flips));
  }
}

/**
 * Writes three runs of a byte for each hash and row, `stride` apart: the symbol for the index of
 * the window's first one (from 1, or 0 if it has none); the same for the code's complement; and
 * the margin, which is the least reliability that the first index rests on. `windows` holds the
 * columns of each product. Up to fifteen bytes are read past the code and written past each run.
 */
export function indexFirstOnes(
  code: usize,
  rows: i32,
  windows: usize,
  hashCount: i32,
  windowSize: i32,
  productOrder: i32,
  symbolAt: usize,
  entries: usize,
  stride: i32,
): void {
  const zero = i8x16.splat(0);
  const none = v128.load8_splat(symbolAt);
  for (let hash = 0; hash < hashCount; hash++, entries += rows) {
    for (let row = 0; row < rows; row += 16) {
      let columns = windows + hash * windowSize * productOrder * 2;
      let symbol = zero;
      let opposite = zero;
      let found = zero;
      let oppositeFound = zero;
      let margin = i8x16.splat(127);
      for (let index = 1; index <= windowSize; index++) {
        let least = v128.load(code + load<u16>(columns) * rows + row);
        let greatest = least;
        for (let factor = 1; factor < productOrder; factor++) {
          const value = v128.load(code + load<u16>(columns + 2 * factor) * rows + row);
          least = i8x16.min_s(least, value);
          greatest = i8x16.max_s(greatest, value);
        }
        columns += 2 * productOrder;
        const here = v128.load8_splat(symbolAt + index);
        const someZero = i8x16.lt_s(least, zero);
        const allZeros = i8x16.lt_s(greatest, zero);
        margin = i8x16.min_u(margin, v128.or(v128.xor(least, someZero), found));
        symbol = v128.or(symbol, v128.andnot(here, v128.or(someZero, found)));
        opposite = v128.or(opposite, v128.andnot(v128.and(here, allZeros), oppositeFound));
        found = v128.or(found, v128.not(someZero));
        oppositeFound = v128.or(oppositeFound, allZeros);
        if ((index & 15) == 0 && i8x16.all_true(v128.and(found, oppositeFound))) break;
      }
      v128.store(entries + row, v128.or(symbol, v128.andnot(none, found)));
      v128.store(entries + stride + row, v128.or(opposite, v128.andnot(none, oppositeFound)));
      v128.store(entries + 2 * stride + row, margin);
    }
  }
}

/**
 * Zeroes the entries that should not count: those with a small margin, and those that the code
 * shares with its complement, which say nothing about it.
 */
export function blank(
  symbols: usize,
  opposites: usize,
  margins: usize,
  count: i32,
  leastMargin: i8,
): void {
  for (let at = 0; at < count; at += 16) {
    const symbol = v128.load(symbols + at);
    const opposite = v128.load(opposites + at);
    const fragile = i8x16.lt_s(v128.load(margins + at), i8x16.splat(leastMargin));
    const dropped = v128.or(fragile, i8x16.eq(symbol, opposite));
    v128.store(symbols + at, v128.andnot(symbol, dropped));
    v128.store(opposites + at, v128.andnot(opposite, dropped));
  }
}

/** Packs two-bit symbols as a plane of their low bits, then a plane of their high bits. */
export function pack(symbols: usize, count: i32, planes: usize): void {
  for (let at = 0; at < count; at += 16) {
    const symbol = v128.load(symbols + at);
    store<u16>(planes + (at >> 3), i8x16.bitmask(i16x8.shl(symbol, 7)));
    store<u16>(planes + ((count + at) >> 3), i8x16.bitmask(i16x8.shl(symbol, 6)));
  }
}

/** Writes 1 for each reliable one, -1 for each reliable zero, and 0 for the rest. */
export function signs(code: usize, count: i32, leastMargin: i8, target: usize): void {
  for (let at = 0; at < count; at += 16) {
    const value = v128.load(code + at);
    const one = i8x16.ge_s(value, i8x16.splat(leastMargin));
    const zero = i8x16.lt_s(value, i8x16.splat(-leastMargin));
    v128.store(target + at, i8x16.sub(zero, one));
  }
}

/** The sum of the products of a code's signs with those `lag` bytes further on. */
export function autocorrelation(signs: usize, lag: i32): i32 {
  let sums = i16x8.splat(0);
  for (let at = 0; at < ROWS * COLUMNS; at += 16) {
    const sign = v128.load(signs + at + lag);
    const ours = v128.load(signs + at);
    const product = i8x16.sub(i8x16.eq(i8x16.neg(sign), ours), i8x16.eq(sign, ours));
    sums = i16x8.add(sums, i16x8.extadd_pairwise_i8x16_s(product));
  }
  const wide = i32x4.extadd_pairwise_i16x8_s(sums);
  const halves = i64x2.add(i64x2.extend_low_i32x4_s(wide), i64x2.extend_high_i32x4_s(wide));
  return <i32>(i64x2.extract_lane(halves, 0) + i64x2.extract_lane(halves, 1));
}
