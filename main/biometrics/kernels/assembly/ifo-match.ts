// How alike two templates are, for each iris scheme.

function total(sums: v128): i32 {
  const wide = i32x4.extadd_pairwise_i16x8_s(sums);
  return (
    i32x4.extract_lane(wide, 0) +
    i32x4.extract_lane(wide, 1) +
    i32x4.extract_lane(wide, 2) +
    i32x4.extract_lane(wide, 3)
  );
}

/**
 * For each shift of a probe, three sums over the entries: of weight times agreement, of weight,
 * and of weight squared. Agreement is 1 where the reference has the probe's symbol, and -1 where
 * it has that of the probe's complement.
 */
export function tally(
  probe: usize,
  stride: i32,
  shiftCount: i32,
  reference: usize,
  bytes: i32,
  scratch: usize,
  sums: usize,
): void {
  const nibble = i8x16.splat(15);
  const symbolBits = i8x16.splat(3);
  for (let at = 0; at < bytes * 2; at += 16) {
    const entry = i16x8.shr_u(v128.load(reference + (at % bytes)), at < bytes ? 0 : 4);
    const symbol = v128.and(entry, symbolBits);
    const weight = v128.and(i16x8.shr_u(entry, 2), symbolBits);
    v128.store(scratch + at * 2, v128.or(symbol, i16x8.shl(symbol, 4)));
    v128.store(scratch + at * 2, weight, 16);
  }
  const products = i8x16(0, 0, 0, 0, 0, 1, 2, 3, 0, 2, 4, 6, 0, 3, 6, 9);
  const zero = i8x16.splat(0);
  for (let shift = 0; shift < shiftCount; shift++) {
    let agreed = zero;
    let compared = zero;
    let squared = zero;
    for (let at = 0; at < bytes * 2; at += 16) {
      const entry = v128.load(probe + shift * stride + at);
      const difference = v128.xor(entry, v128.load(scratch + at * 2));
      const agreement = i8x16.sub(
        i8x16.eq(v128.andnot(difference, nibble), zero),
        i8x16.eq(v128.and(difference, symbolBits), zero),
      );
      const pair = v128.or(v128.and(entry, i8x16.splat(12)), v128.load(scratch + at * 2, 16));
      const weight = i8x16.relaxed_swizzle(products, pair);
      agreed = i16x8.add(agreed, i16x8.relaxed_dot_i8x16_i7x16_s(agreement, weight));
      compared = i16x8.add(compared, i16x8.relaxed_dot_i8x16_i7x16_s(i8x16.splat(1), weight));
      squared = i16x8.add(squared, i16x8.relaxed_dot_i8x16_i7x16_s(weight, weight));
    }
    store<i32>(sums + shift * 12, total(agreed));
    store<i32>(sums + shift * 12, total(compared), 4);
    store<i32>(sums + shift * 12, total(squared), 8);
  }
}

/**
 * The thesis's score at the best shift: the share of equal entries, among those that are zero on
 * neither side. With two planes, the entries' high bytes follow their low bytes.
 */
export function shareOfEqualEntries(
  probe: usize,
  shiftCount: i32,
  reference: usize,
  planeBytes: i32,
  planeCount: i32,
): f32 {
  const zero = i8x16.splat(0);
  let best: f32 = 0;
  for (let shift = 0; shift < shiftCount; shift++, probe += planeBytes * planeCount) {
    let equal = zero;
    let illCases = zero;
    for (let at = 0; at < planeBytes; at += 16) {
      let ours = v128.load(probe + at);
      let theirs = v128.load(reference + at);
      let same = i8x16.eq(ours, theirs);
      if (planeCount == 2) {
        const oursHigh = v128.load(probe + planeBytes + at);
        const theirsHigh = v128.load(reference + planeBytes + at);
        same = v128.and(same, i8x16.eq(oursHigh, theirsHigh));
        ours = v128.or(ours, oursHigh);
        theirs = v128.or(theirs, theirsHigh);
      }
      const ill = i8x16.eq(i8x16.min_u(ours, theirs), zero);
      equal = i16x8.sub(equal, i16x8.extadd_pairwise_i8x16_s(v128.andnot(same, ill)));
      illCases = i16x8.sub(illCases, i16x8.extadd_pairwise_i8x16_s(ill));
    }
    best = max(best, <f32>total(equal) / <f32>max(1, planeBytes - total(illCases)));
  }
  return best;
}

/** One minus the mean, over the Bloom filters, of the share of their ones that are not in both. */
export function bloomSimilarity(
  probe: usize,
  reference: usize,
  filterCount: i32,
  filterBytes: i32,
): f32 {
  let distance: f32 = 0;
  for (let filter = 0; filter < filterCount; filter++) {
    let different = 0;
    let shared = 0;
    for (let at = filter * filterBytes; at < (filter + 1) * filterBytes; at += 4) {
      const ours = load<i32>(probe + at);
      const theirs = load<i32>(reference + at);
      different += popcnt(ours ^ theirs);
      shared += popcnt(ours & theirs);
    }
    distance += <f32>different / <f32>max(1, different + 2 * shared);
  }
  return 1 - distance / <f32>filterCount;
}
