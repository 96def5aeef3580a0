import { TILE_QUADS, TILE_STEP_BYTES } from './directions';

/**
 * Projects a vector of signed bytes, four dimensions a step. The relaxed product is exact, and the
 * same everywhere, because weights stay below 128. Their offset of 64 moves all projections alike.
 */
export function project(
  tiles: usize,
  tileCount: usize,
  stepCount: usize,
  vector: usize,
  projections: usize,
): void {
  for (let tile: usize = 0; tile < tileCount; tile++, projections += TILE_QUADS * 16) {
    let sum0 = i32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let sum4 = sum0;
    let sum5 = sum0;
    let sum6 = sum0;
    let sum7 = sum0;
    for (let at = vector; at < vector + stepCount * 4; at += 4, tiles += TILE_STEP_BYTES) {
      const values = v128.load32_splat(at);
      sum0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles), sum0);
      sum1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 16), sum1);
      sum2 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 32), sum2);
      sum3 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 48), sum3);
      sum4 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 64), sum4);
      sum5 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 80), sum5);
      sum6 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 96), sum6);
      sum7 = i32x4.relaxed_dot_i8x16_i7x16_add_s(values, v128.load(tiles, 112), sum7);
    }
    v128.store(projections, sum0);
    v128.store(projections, sum1, 16);
    v128.store(projections, sum2, 32);
    v128.store(projections, sum3, 48);
    v128.store(projections, sum4, 64);
    v128.store(projections, sum5, 80);
    v128.store(projections, sum6, 96);
    v128.store(projections, sum7, 112);
  }
}

/**
 * Writes each entry's largest and second largest index, 16 bits each; a tie goes to the lower
 * index. Four entries make a group, whose projections are `directionCount` quads.
 */
export function rankTopTwo(
  projections: usize,
  groupCount: usize,
  directionCount: i32,
  indices: usize,
): void {
  for (let group: usize = 0; group < groupCount; group++) {
    let largest = i32x4.splat(i32.MIN_VALUE);
    let second = largest;
    let pair = i32x4.splat(0);
    for (let direction = 0; direction < directionCount; direction++, projections += 16) {
      const values = v128.load(projections);
      const index = i32x4.splat(direction);
      const asLargest = v128.or(i32x4.shl(pair, 16), index);
      const asSecond = v128.shuffle<u16>(pair, index, 0, 8, 2, 10, 4, 12, 6, 14);
      pair = v128.bitselect(asSecond, pair, i32x4.gt_s(values, second));
      pair = v128.bitselect(asLargest, pair, i32x4.gt_s(values, largest));
      second = i32x4.max_s(second, i32x4.min_s(values, largest));
      largest = i32x4.max_s(largest, values);
    }
    v128.store(indices + group * 16, pair);
  }
}

const BLOCK_WIDTH: usize = 128;
const ENTRY_DIRECTIONS = 4;
const BLOCK_BYTES: usize = 16;

/**
 * Hashes every `every`th block. Two places in `values` are added for each of a block's 128
 * dimensions, and the sums projected on `basis`; that gives 32 entries of a nibble each.
 */
export function hashBlocks(
  values: usize,
  sources: usize,
  basis: usize,
  blockCount: usize,
  every: usize,
  scratch: usize,
  entries: usize,
): void {
  const projections = scratch + BLOCK_WIDTH;
  const indices = projections + BLOCK_WIDTH * 4;
  for (let block: usize = 0; block < blockCount * every; block += every) {
    let source = sources + block * BLOCK_WIDTH * 4;
    for (let sum = scratch; sum < projections; sum++, source += 4) {
      store<i8>(
        sum,
        load<i8>(values + load<u16>(source)) + load<i8>(values + load<u16>(source, 2)),
      );
    }
    project(basis, BLOCK_WIDTH / 4 / TILE_QUADS, BLOCK_WIDTH / 4, scratch, projections);
    rankTopTwo(projections, BLOCK_WIDTH / 4 / ENTRY_DIRECTIONS, ENTRY_DIRECTIONS, indices);
    for (let byte: usize = 0; byte < BLOCK_BYTES; byte++) {
      const four = load<u64>(indices + byte * 8);
      store<u8>(
        entries + block * BLOCK_BYTES + byte,
        <u8>(four | (four >> 14) | (four >> 28) | (four >> 42)),
      );
    }
  }
}
