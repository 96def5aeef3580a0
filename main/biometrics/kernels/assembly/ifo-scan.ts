// The first pass of an iris search. Heads lie in blocks of 64 slots, byte by byte, so that one
// table look-up scores two entries of sixteen heads.

const BLOCK_SLOTS = 64;
/**
 * Votes are totalled in saturating bytes, for twice the lanes. Starting low leaves room for 223,
 * which is past the best of a million strangers.
 */
const CHANCE: i8 = -96;

function slotAddress(blocks: usize, headBytes: i32, slot: i32): usize {
  return (
    blocks + <usize>(slot / BLOCK_SLOTS) * (headBytes + 1) * BLOCK_SLOTS + (slot % BLOCK_SLOTS)
  );
}

/** Writes consecutive heads into their slots, each followed by a byte that says it is in use. */
export function write(blocks: usize, headBytes: i32, slot: i32, heads: usize, count: i32): void {
  for (const end = slot + count; slot < end; slot++) {
    const first = slotAddress(blocks, headBytes, slot);
    for (let at = 0; at < headBytes; at++) store<u8>(first + at * BLOCK_SLOTS, load<u8>(heads++));
    store<u8>(first + headBytes * BLOCK_SLOTS, 255);
  }
}

export function erase(blocks: usize, headBytes: i32, slot: i32): void {
  const first = slotAddress(blocks, headBytes, slot);
  for (let at = 0; at <= headBytes; at++) store<u8>(first + at * BLOCK_SLOTS, 0);
}

/** A pair of entries is a number from 0 to 15: their two low bits, then their two high bits. */
function pairAt(planes: usize, planeBytes: i32, pair: i32): i32 {
  const low = (<i32>load<u8>(planes + (pair >> 2))) >> (2 * (pair & 3));
  const high = (<i32>load<u8>(planes + planeBytes + (pair >> 2))) >> (2 * (pair & 3));
  return (low & 3) | ((high & 3) << 2);
}

/** How many entries each of the sixteen pairs shares with this one. */
function shared(pair: i32): v128 {
  const pairs = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const counts = i8x16(2, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0);
  return i8x16.swizzle(counts, v128.xor(pairs, i8x16.splat(<i8>pair)));
}

/** For each shift and pair of entries, what each pair that a head may hold adds to its score. */
export function tabulate(
  probe: usize,
  stride: i32,
  shiftCount: i32,
  headBytes: i32,
  tables: usize,
): void {
  for (let shift = 0; shift < shiftCount; shift++, probe += stride) {
    for (let pair = 0; pair < 2 * headBytes; pair++, tables += 16) {
      const agreeing = shared(pairAt(probe, headBytes >> 1, pair));
      const disagreeing = shared(pairAt(probe + headBytes, headBytes >> 1, pair));
      v128.store(tables, i8x16.sub(agreeing, disagreeing));
    }
  }
}

/** As `pairAt`, for every pair of every head in a block. */
function splitPairs(block: usize, headBytes: i32, pairs: usize): void {
  const planeBytes = (headBytes >> 1) * BLOCK_SLOTS;
  const twoBits = i8x16.splat(3);
  for (let at = 0; at < planeBytes; at += 16) {
    let low = v128.load(block + at);
    let high = v128.load(block + planeBytes + at);
    for (let pair = 0; pair < 4; pair++) {
      const value = v128.or(v128.and(low, twoBits), i16x8.shl(v128.and(high, twoBits), 2));
      v128.store(pairs + at + 3 * (at & -BLOCK_SLOTS) + pair * BLOCK_SLOTS, value);
      low = i16x8.shr_u(low, 2);
      high = i16x8.shr_u(high, 2);
    }
  }
}

/** Scores one sector at two shifts, which share the loads: a signed byte for each slot. */
function sumSector(
  pairs: usize,
  pairCount: i32,
  tables: usize,
  nextTables: usize,
  sums: usize,
): void {
  let sum0 = i8x16.splat(0);
  let sum1 = i8x16.splat(0);
  let sum2 = i8x16.splat(0);
  let sum3 = i8x16.splat(0);
  let next0 = i8x16.splat(0);
  let next1 = i8x16.splat(0);
  let next2 = i8x16.splat(0);
  let next3 = i8x16.splat(0);
  for (
    const end = tables + pairCount * 16;
    tables < end;
    tables += 16, nextTables += 16, pairs += BLOCK_SLOTS
  ) {
    const table = v128.load(tables);
    const nextTable = v128.load(nextTables);
    const pairs0 = v128.load(pairs);
    sum0 = i8x16.add(sum0, i8x16.relaxed_swizzle(table, pairs0));
    next0 = i8x16.add(next0, i8x16.relaxed_swizzle(nextTable, pairs0));
    const pairs1 = v128.load(pairs, 16);
    sum1 = i8x16.add(sum1, i8x16.relaxed_swizzle(table, pairs1));
    next1 = i8x16.add(next1, i8x16.relaxed_swizzle(nextTable, pairs1));
    const pairs2 = v128.load(pairs, 32);
    sum2 = i8x16.add(sum2, i8x16.relaxed_swizzle(table, pairs2));
    next2 = i8x16.add(next2, i8x16.relaxed_swizzle(nextTable, pairs2));
    const pairs3 = v128.load(pairs, 48);
    sum3 = i8x16.add(sum3, i8x16.relaxed_swizzle(table, pairs3));
    next3 = i8x16.add(next3, i8x16.relaxed_swizzle(nextTable, pairs3));
  }
  v128.store(sums, sum0);
  v128.store(sums, sum1, 16);
  v128.store(sums, sum2, 32);
  v128.store(sums, sum3, 48);
  v128.store(sums, next0, 64);
  v128.store(sums, next1, 80);
  v128.store(sums, next2, 96);
  v128.store(sums, next3, 112);
}

/** Adds up the sectors along one warp, and keeps each slot's best. */
function keepBest(
  sums: usize,
  sectorStride: i32,
  sectorCount: i32,
  warp: usize,
  best: usize,
): void {
  let total0 = i8x16.splat(CHANCE);
  let total1 = i8x16.splat(CHANCE);
  let total2 = i8x16.splat(CHANCE);
  let total3 = i8x16.splat(CHANCE);
  for (const end = warp + sectorCount; warp < end; warp++, sums += sectorStride) {
    const from = sums + <i32>load<i8>(warp) * BLOCK_SLOTS;
    total0 = i8x16.add_sat_s(total0, v128.load(from));
    total1 = i8x16.add_sat_s(total1, v128.load(from, 16));
    total2 = i8x16.add_sat_s(total2, v128.load(from, 32));
    total3 = i8x16.add_sat_s(total3, v128.load(from, 48));
  }
  v128.store(best, i8x16.max_s(total0, v128.load(best)));
  v128.store(best, i8x16.max_s(total1, v128.load(best, 16)), 16);
  v128.store(best, i8x16.max_s(total2, v128.load(best, 32)), 32);
  v128.store(best, i8x16.max_s(total3, v128.load(best, 48)), 48);
}

/**
 * Ranks the slots of a block by their best shift and warp, from 1 to 256, and an empty slot at 0.
 * The margins around each sector's `sums` must be zeros.
 */
export function rankBlock(
  block: usize,
  headBytes: i32,
  tables: usize,
  shiftCount: i32,
  sectorCount: i32,
  warps: usize,
  warpCount: i32,
  pairs: usize,
  sums: usize,
  sectorStride: i32,
  ranks: usize,
): void {
  const pairCount = (2 * headBytes) / sectorCount;
  const shiftTables = 2 * headBytes * 16;
  splitPairs(block, headBytes, pairs);
  for (let sector = 0; sector < sectorCount; sector++, tables += pairCount * 16) {
    for (let next = 0; next < shiftCount; next += 2) {
      // With an odd count, the last two shifts overlap the two before.
      const shift = min(next, shiftCount - 2);
      sumSector(
        pairs + sector * pairCount * BLOCK_SLOTS,
        pairCount,
        tables + shift * shiftTables,
        tables + (shift + 1) * shiftTables,
        sums + sector * sectorStride + shift * BLOCK_SLOTS,
      );
    }
  }

  // The pairs are done with, and their room serves again.
  const best = pairs;
  memory.fill(best, <u8>i8.MIN_VALUE, BLOCK_SLOTS);
  for (let warp = 0; warp < warpCount; warp++, warps += sectorCount) {
    for (let at = 0; at < shiftCount * BLOCK_SLOTS; at += BLOCK_SLOTS) {
      keepBest(sums + at, sectorStride, sectorCount, warps, best);
    }
  }
  for (let slot = 0; slot < BLOCK_SLOTS; slot += 8, ranks += 16) {
    const inUse = v128.load8x8_s(block + headBytes * BLOCK_SLOTS + slot);
    v128.store(ranks, v128.and(i16x8.add(v128.load8x8_s(best + slot), i16x8.splat(129)), inUse));
  }
}
