// The first pass of an iris search. Heads lie in blocks of 64 slots, byte by byte, so that one
// table look-up scores two entries of sixteen heads.

const BLOCK_SLOTS = 64;
/** A look-up adds at most 6, so this many fit in a signed byte. */
const RUN = 20;
const CHANCE_RANK: i16 = -32768;

/** Writes consecutive heads into their slots, each followed by a byte that says it is in use. */
export function write(blocks: usize, headBytes: i32, slot: i32, heads: usize, count: i32): void {
  for (const end = slot + count; slot < end; slot++) {
    const first =
      blocks + <usize>(slot / BLOCK_SLOTS) * (headBytes + 1) * BLOCK_SLOTS + (slot % BLOCK_SLOTS);
    for (let at = 0; at < headBytes; at++) store<u8>(first + at * BLOCK_SLOTS, load<u8>(heads++));
    store<u8>(first + headBytes * BLOCK_SLOTS, 255);
  }
}

export function erase(blocks: usize, headBytes: i32, slot: i32): void {
  const first =
    blocks + <usize>(slot / BLOCK_SLOTS) * (headBytes + 1) * BLOCK_SLOTS + (slot % BLOCK_SLOTS);
  for (let at = 0; at <= headBytes; at++) store<u8>(first + at * BLOCK_SLOTS, 0);
}

/** What a probe's entry adds for each of the sixteen symbols given. */
function votes(entry: u8, symbols: v128): v128 {
  const weight = i8x16.splat((entry >> 2) & 3);
  return i8x16.sub(
    v128.and(weight, i8x16.eq(symbols, i8x16.splat(entry & 3))),
    v128.and(weight, i8x16.eq(symbols, i8x16.splat((entry >> 4) & 3))),
  );
}

/** For each shift and each half of a head's byte, what the sixteen values add to the score. */
export function tabulate(
  probe: usize,
  stride: i32,
  shiftCount: i32,
  headBytes: i32,
  tables: usize,
): void {
  const low = i8x16(0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3);
  const high = i8x16(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3);
  for (let shift = 0; shift < shiftCount; shift++) {
    for (let half = 0; half < headBytes * 2; half++, tables += 16) {
      const entry = probe + shift * stride + (half >> 1) + (half & 1) * 2 * headBytes;
      const sum = i8x16.add(votes(load<u8>(entry), low), votes(load<u8>(entry + headBytes), high));
      v128.store(tables, sum);
    }
  }
}

function splitHalves(block: usize, headBytes: i32, halves: usize): void {
  const nibble = i8x16.splat(15);
  for (let at = 0; at < headBytes * BLOCK_SLOTS; at += 16) {
    const bytes = v128.load(block + at);
    const target = halves + at + (at & -BLOCK_SLOTS);
    v128.store(target, v128.and(bytes, nibble));
    v128.store(target, v128.and(i16x8.shr_u(bytes, 4), nibble), BLOCK_SLOTS);
  }
}

function addWidened(sums: usize, run: v128): void {
  v128.store(sums, i16x8.add(v128.load(sums), i16x8.extend_low_i8x16_s(run)));
  v128.store(sums, i16x8.add(v128.load(sums, 16), i16x8.extend_high_i8x16_s(run)), 16);
}

function sumShift(halves: usize, headBytes: i32, tables: usize, sums: usize): void {
  for (let at = 0; at < BLOCK_SLOTS * 2; at += 16) v128.store(sums + at, i16x8.splat(0));
  for (const end = tables + headBytes * 32; tables < end;) {
    let first = i8x16.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let step = 0; step < RUN; step++, tables += 16, halves += BLOCK_SLOTS) {
      const table = v128.load(tables);
      first = i8x16.add(first, i8x16.relaxed_swizzle(table, v128.load(halves)));
      second = i8x16.add(second, i8x16.relaxed_swizzle(table, v128.load(halves, 16)));
      third = i8x16.add(third, i8x16.relaxed_swizzle(table, v128.load(halves, 32)));
      fourth = i8x16.add(fourth, i8x16.relaxed_swizzle(table, v128.load(halves, 48)));
    }
    addWidened(sums, first);
    addWidened(sums + 32, second);
    addWidened(sums + 64, third);
    addWidened(sums + 96, fourth);
  }
}

/** Ranks each slot by its best shift, with chance at 32,768 and an empty slot at 0. */
export function scan(
  blocks: usize,
  blockCount: i32,
  headBytes: i32,
  tables: usize,
  shiftCount: i32,
  scratch: usize,
  ranks: usize,
): void {
  const halves = scratch + BLOCK_SLOTS * 2;
  for (let block = 0; block < blockCount; block++, ranks += BLOCK_SLOTS * 2) {
    splitHalves(blocks, headBytes, halves);
    const inUse = blocks + headBytes * BLOCK_SLOTS;
    memory.fill(ranks, 0, BLOCK_SLOTS * 2);
    for (let shift = 0; shift < shiftCount; shift++) {
      sumShift(halves, headBytes, tables + shift * headBytes * 32, scratch);
      for (let slot = 0; slot < BLOCK_SLOTS; slot += 8) {
        const rank = v128.xor(v128.load(scratch + slot * 2), i16x8.splat(CHANCE_RANK));
        const counted = v128.and(rank, v128.load8x8_s(inUse + slot));
        v128.store(ranks + slot * 2, i16x8.max_u(v128.load(ranks + slot * 2), counted));
      }
    }
    blocks = inUse + BLOCK_SLOTS;
  }
}
