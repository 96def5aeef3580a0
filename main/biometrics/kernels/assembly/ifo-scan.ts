// The first pass of an iris search. Heads lie in blocks of 64 slots, byte by byte, so that one
// table look-up scores two entries of sixteen heads.

const BLOCK_SLOTS = 64;
const CHANCE_RANK: i16 = -32768;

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

/** Scores one sector at one shift, a signed byte for each slot. */
function sumSector(pairs: usize, pairCount: i32, tables: usize, sums: usize): void {
  let first = i8x16.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (const end = tables + pairCount * 16; tables < end; tables += 16, pairs += BLOCK_SLOTS) {
    const table = v128.load(tables);
    first = i8x16.add(first, i8x16.relaxed_swizzle(table, v128.load(pairs)));
    second = i8x16.add(second, i8x16.relaxed_swizzle(table, v128.load(pairs, 16)));
    third = i8x16.add(third, i8x16.relaxed_swizzle(table, v128.load(pairs, 32)));
    fourth = i8x16.add(fourth, i8x16.relaxed_swizzle(table, v128.load(pairs, 48)));
  }
  v128.store(sums, first);
  v128.store(sums, second, 16);
  v128.store(sums, third, 32);
  v128.store(sums, fourth, 48);
}

/** Adds up the sectors along one warp for 32 slots, and keeps each slot's best. */
function keepBest(
  sums: usize,
  sectorStride: i32,
  sectorCount: i32,
  warp: usize,
  ranks: usize,
): void {
  let first = i16x8.splat(CHANCE_RANK);
  let second = first;
  let third = first;
  let fourth = first;
  for (const end = warp + sectorCount; warp < end; warp++, sums += sectorStride) {
    const from = sums + <i32>load<i8>(warp) * BLOCK_SLOTS;
    first = i16x8.add(first, v128.load8x8_s(from));
    second = i16x8.add(second, v128.load8x8_s(from, 8));
    third = i16x8.add(third, v128.load8x8_s(from, 16));
    fourth = i16x8.add(fourth, v128.load8x8_s(from, 24));
  }
  v128.store(ranks, i16x8.max_u(first, v128.load(ranks)));
  v128.store(ranks, i16x8.max_u(second, v128.load(ranks, 16)), 16);
  v128.store(ranks, i16x8.max_u(third, v128.load(ranks, 32)), 32);
  v128.store(ranks, i16x8.max_u(fourth, v128.load(ranks, 48)), 48);
}

/**
 * Ranks the slots of a block by their best shift and warp, with chance at 32,768 and an empty
 * slot at 0. `ranks` starts as zeros, and so do the margins around each sector's `sums`.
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
  splitPairs(block, headBytes, pairs);
  for (let sector = 0; sector < sectorCount; sector++) {
    for (let shift = 0; shift < shiftCount; shift++) {
      sumSector(
        pairs + sector * pairCount * BLOCK_SLOTS,
        pairCount,
        tables + (shift * sectorCount + sector) * pairCount * 16,
        sums + sector * sectorStride + shift * BLOCK_SLOTS,
      );
    }
  }
  for (let warp = 0; warp < warpCount; warp++, warps += sectorCount) {
    for (let at = 0; at < shiftCount * BLOCK_SLOTS; at += 32) {
      keepBest(sums + at, sectorStride, sectorCount, warps, ranks + 2 * (at % BLOCK_SLOTS));
    }
  }
  for (let slot = 0; slot < BLOCK_SLOTS; slot += 8, ranks += 16) {
    const inUse = v128.load8x8_s(block + headBytes * BLOCK_SLOTS + slot);
    v128.store(ranks, v128.and(v128.load(ranks), inUse));
  }
}
