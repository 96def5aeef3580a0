// Scores references 64 at a time, one to a byte lane, so that one table look-up compares a
// probe's entry with sixteen of theirs.

const BATCH: usize = 64;
const BLOCK_BYTES: usize = 16;
const BLOCK_ENTRIES: usize = 32;

function interleaveLow(first: v128, second: v128): v128 {
  return i8x16.shuffle(first, second, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function interleaveHigh(first: v128, second: v128): v128 {
  return i8x16.shuffle(first, second, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves sixteen rows four ways. Done twice, that transposes 16×16 bytes. */
function interleaveRows(from: usize, fromStride: usize, to: usize): void {
  for (const end = to + 256; to < end; from += fromStride, to += 64) {
    const row0 = v128.load(from);
    const row4 = v128.load(from + 4 * fromStride);
    const row8 = v128.load(from + 8 * fromStride);
    const row12 = v128.load(from + 12 * fromStride);
    const lowEven = interleaveLow(row0, row8);
    const lowOdd = interleaveLow(row4, row12);
    const highEven = interleaveHigh(row0, row8);
    const highOdd = interleaveHigh(row4, row12);
    v128.store(to, interleaveLow(lowEven, lowOdd));
    v128.store(to, interleaveHigh(lowEven, lowOdd), 16);
    v128.store(to, interleaveLow(highEven, highOdd), 32);
    v128.store(to, interleaveHigh(highEven, highOdd), 48);
  }
}

/** Lays one block of a batch out by entry, a byte for each reference. */
function spreadBlock(block: usize, stride: usize, scratch: usize, spread: usize): void {
  const nibble = i8x16.splat(15);
  for (let first: usize = 0; first < BATCH; first += 16) {
    interleaveRows(block + first * stride, stride, scratch);
    interleaveRows(scratch, 16, scratch + 256);
    for (let byte: usize = 0; byte < BLOCK_BYTES; byte++) {
      const both = v128.load(scratch + byte * 16, 256);
      const at = spread + byte * 2 * BATCH + first;
      v128.store(at, v128.and(both, nibble));
      v128.store(at, v128.and(i16x8.shr_u(both, 4), nibble), BATCH);
    }
  }
}

function addWidened(totals: usize, bytes: v128): void {
  v128.store(totals, i16x8.add(v128.load(totals), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(totals, i16x8.add(v128.load(totals, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

/** Adds one block's agreement with each pose. The relaxed swizzle is exact for indices below 16. */
function addBlock(
  spread: usize,
  poses: usize,
  poseCount: usize,
  poseBytes: usize,
  points: usize,
  totals: usize,
): void {
  for (let pose: usize = 0; pose < poseCount; pose++, poses += poseBytes, totals += BATCH * 2) {
    let sum0 = i8x16.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let byte = poses, at = spread; byte < poses + BLOCK_BYTES; byte++, at += 2 * BATCH) {
      const both = <usize>load<u8>(byte);
      const low = v128.load(points + ((both & 15) << 4));
      const high = v128.load(points + (both & 240));
      sum0 = i8x16.add(sum0, i8x16.relaxed_swizzle(low, v128.load(at)));
      sum1 = i8x16.add(sum1, i8x16.relaxed_swizzle(low, v128.load(at, 16)));
      sum2 = i8x16.add(sum2, i8x16.relaxed_swizzle(low, v128.load(at, 32)));
      sum3 = i8x16.add(sum3, i8x16.relaxed_swizzle(low, v128.load(at, 48)));
      sum0 = i8x16.add(sum0, i8x16.relaxed_swizzle(high, v128.load(at, 64)));
      sum1 = i8x16.add(sum1, i8x16.relaxed_swizzle(high, v128.load(at, 80)));
      sum2 = i8x16.add(sum2, i8x16.relaxed_swizzle(high, v128.load(at, 96)));
      sum3 = i8x16.add(sum3, i8x16.relaxed_swizzle(high, v128.load(at, 112)));
    }
    addWidened(totals, sum0);
    addWidened(totals + 32, sum1);
    addWidened(totals + 64, sum2);
    addWidened(totals + 96, sum3);
  }
}

/**
 * Writes, for each of 64 references of `stride` bytes, the most points that any of its parts earns
 * against any pose. The parts' blocks take turns. `points` is 16×16, by the two entries.
 */
export function scoreBatch(
  references: usize,
  stride: usize,
  partCount: usize,
  poses: usize,
  poseCount: usize,
  poseBytes: usize,
  points: usize,
  scratch: usize,
  best: usize,
): void {
  const spread = scratch + 512;
  const totals = spread + BLOCK_ENTRIES * BATCH;
  const totalsBytes = poseCount * BATCH * 2;
  memory.fill(best, 0, BATCH * 2);
  for (let part: usize = 0; part < partCount; part++) {
    memory.fill(totals, 0, totalsBytes);
    for (let block = part * BLOCK_BYTES; block < stride; block += partCount * BLOCK_BYTES) {
      spreadBlock(references + block, stride, scratch, spread);
      addBlock(spread, poses + block, poseCount, poseBytes, points, totals);
    }
    for (let at: usize = 0; at < totalsBytes; at += 16) {
      const lanes = best + (at % (BATCH * 2));
      v128.store(lanes, i16x8.max_u(v128.load(lanes), v128.load(totals + at)));
    }
  }
}

/**
 * The most 16-bit indices that any pose shares with the reference. With `crossed`, the largest and
 * second largest of an entry also count against each other. `bytes` is whole vectors.
 */
export function countCollisions(
  reference: usize,
  poses: usize,
  poseCount: usize,
  bytes: usize,
  crossed: bool,
): i32 {
  const crossMask = i16x8.splat(crossed ? -1 : 0);
  let best = 0;
  for (let pose: usize = 0; pose < poseCount; pose++) {
    let counts = i16x8.splat(0);
    for (let at = reference; at < reference + bytes; at += 16, poses += 16) {
      const stored = v128.load(at);
      const probed = v128.load(poses);
      const swapped = v128.shuffle<u16>(probed, probed, 1, 0, 3, 2, 5, 4, 7, 6);
      const crossing = v128.and(i16x8.eq(stored, swapped), crossMask);
      counts = i16x8.sub(counts, v128.or(i16x8.eq(stored, probed), crossing));
    }
    const pairs = i32x4.extadd_pairwise_i16x8_u(counts);
    const halves = i32x4.add(pairs, v128.shuffle<u32>(pairs, pairs, 2, 3, 0, 1));
    best = max(best, i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1));
  }
  return best;
}
