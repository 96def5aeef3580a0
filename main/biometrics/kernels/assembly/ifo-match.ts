// How alike two templates are, for each iris scheme.

/** The 16-bit sums kept for a sector: one for each shift, with zeros on either side. */
const SUMS_BYTES = 128;

/**
 * For each sector and shift, the entries compared, and those that agree less those that disagree.
 * An entry disagrees when the reference has the symbol of the probe's complement.
 */
export function tallySectors(
  probe: usize,
  stride: i32,
  shiftCount: i32,
  reference: usize,
  planeBytes: i32,
  sectorCount: i32,
  sums: usize,
): void {
  const sectorBytes = planeBytes / sectorCount;
  for (let sector = 0; sector < sectorCount; sector++, sums += 2 * SUMS_BYTES) {
    for (let shift = 0; shift < shiftCount; shift++) {
      const planes = probe + shift * stride;
      let agreed: i64 = 0;
      let compared: i64 = 0;
      for (let at = sector * sectorBytes, end = at + sectorBytes; at < end; at += 8) {
        const low = load<i64>(reference + at);
        const high = load<i64>(reference + at + planeBytes);
        const probeLow = load<i64>(planes + at);
        const probeHigh = load<i64>(planes + at + planeBytes);
        const oppositeLow = load<i64>(planes + at + 2 * planeBytes);
        const oppositeHigh = load<i64>(planes + at + 3 * planeBytes);
        const both = (low | high) & (probeLow | probeHigh);
        compared += popcnt(both);
        agreed += popcnt(both & ((low ^ oppositeLow) | (high ^ oppositeHigh)));
        agreed -= popcnt(both & ((low ^ probeLow) | (high ^ probeHigh)));
      }
      store<i16>(sums + 2 * shift, agreed);
      store<i16>(sums + 2 * shift, compared, SUMS_BYTES);
    }
  }
}

/**
 * Adds up the sectors for every shift and warp, and writes the two sums of the alignment that is
 * furthest above chance. `warps` holds each sector's extra shift; `totals` is scratch.
 */
export function bestAlignment(
  sums: usize,
  shiftCount: i32,
  sectorCount: i32,
  warps: usize,
  warpCount: i32,
  totals: usize,
  best: usize,
): void {
  let bestAgreed: i64 = 0;
  let bestCompared: i64 = 1;
  for (let warp = 0; warp < warpCount; warp++, warps += sectorCount) {
    for (let at = 0; at < 2 * shiftCount; at += 16) {
      let agreed = i16x8.splat(0);
      let compared = agreed;
      for (let sector = 0; sector < sectorCount; sector++) {
        const from = sums + sector * 2 * SUMS_BYTES + at + 2 * <i32>load<i8>(warps + sector);
        agreed = i16x8.add(agreed, v128.load(from));
        compared = i16x8.add(compared, v128.load(from, SUMS_BYTES));
      }
      v128.store(totals + at, i16x8.max_s(agreed, i16x8.splat(0)));
      v128.store(totals + at, compared, SUMS_BYTES);
    }
    for (let at = 0; at < 2 * shiftCount; at += 2) {
      const agreed = <i64>load<i16>(totals + at);
      const compared = <i64>load<i16>(totals + at, SUMS_BYTES);
      if (agreed * agreed * bestCompared > bestAgreed * bestAgreed * compared) {
        bestAgreed = agreed;
        bestCompared = compared;
      }
    }
  }
  store<i32>(best, bestAgreed);
  store<i32>(best, bestCompared, 4);
}

/** The sum of eight signed 16-bit lanes. */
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
