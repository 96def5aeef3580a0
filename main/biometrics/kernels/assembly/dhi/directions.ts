// Makes projection directions. A row is `stride` bytes of floats, zero-padded to whole vectors.

/** Packed directions lie in tiles of eight quads; a quad is one direction of four entries. */
export const TILE_QUADS: usize = 8;
export const TILE_STEP_BYTES: usize = TILE_QUADS * 16;

/** Looks each 16-bit draw up in a table of quantiles. */
export function drawGaussians(draws: usize, quantiles: usize, row: usize, count: usize): void {
  for (const end = draws + count * 2; draws < end; draws += 2, row += 4) {
    store<u32>(row, load<u32>(quantiles + ((<usize>load<u16>(draws)) << 2)));
  }
}

function splatSum(lanes: v128): v128 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.add(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2));
}

function dot(first: usize, second: usize, stride: usize): v128 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < stride; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(first + at), v128.load(second + at)));
  }
  return splatSum(sum);
}

function removeOne(row: usize, unit: usize, stride: usize): void {
  const share = dot(row, unit, stride);
  for (let at: usize = 0; at < stride; at += 16) {
    v128.store(row + at, f32x4.sub(v128.load(row + at), f32x4.mul(share, v128.load(unit + at))));
  }
}

/** As `removeOne` for four consecutive unit rows, reading `row` a quarter as often. */
function removeFour(row: usize, unit0: usize, stride: usize): void {
  const unit1 = unit0 + stride;
  const unit2 = unit1 + stride;
  const unit3 = unit2 + stride;
  let share0 = f32x4.splat(0);
  let share1 = share0;
  let share2 = share0;
  let share3 = share0;
  for (let at: usize = 0; at < stride; at += 16) {
    const values = v128.load(row + at);
    share0 = f32x4.add(share0, f32x4.mul(values, v128.load(unit0 + at)));
    share1 = f32x4.add(share1, f32x4.mul(values, v128.load(unit1 + at)));
    share2 = f32x4.add(share2, f32x4.mul(values, v128.load(unit2 + at)));
    share3 = f32x4.add(share3, f32x4.mul(values, v128.load(unit3 + at)));
  }
  share0 = splatSum(share0);
  share1 = splatSum(share1);
  share2 = splatSum(share2);
  share3 = splatSum(share3);
  for (let at: usize = 0; at < stride; at += 16) {
    const low = f32x4.add(
      f32x4.mul(share0, v128.load(unit0 + at)),
      f32x4.mul(share1, v128.load(unit1 + at)),
    );
    const high = f32x4.add(
      f32x4.mul(share2, v128.load(unit2 + at)),
      f32x4.mul(share3, v128.load(unit3 + at)),
    );
    v128.store(row + at, f32x4.sub(v128.load(row + at), f32x4.add(low, high)));
  }
}

/** Gram–Schmidt, in place. */
export function orthonormalise(rows: usize, count: usize, stride: usize): void {
  for (let row = rows; row < rows + count * stride; row += stride) {
    let unit = rows;
    for (; unit + 4 * stride <= row; unit += 4 * stride) removeFour(row, unit, stride);
    for (; unit < row; unit += stride) removeOne(row, unit, stride);
    const scale = f32x4.div(f32x4.splat(1), f32x4.sqrt(dot(row, row, stride)));
    for (let at: usize = 0; at < stride; at += 16) {
      v128.store(row + at, f32x4.mul(v128.load(row + at), scale));
    }
  }
}

/** Turns four rows, `apart` bytes from each other, into one vector for each column. */
function transposeFour(row: usize, apart: usize, stride: usize, columns: usize): void {
  for (const end = row + stride; row < end; row += 16, columns += 64) {
    const row0 = v128.load(row);
    const row1 = v128.load(row + apart);
    const row2 = v128.load(row + 2 * apart);
    const row3 = v128.load(row + 3 * apart);
    const low01 = v128.shuffle<f32>(row0, row1, 0, 4, 1, 5);
    const low23 = v128.shuffle<f32>(row2, row3, 0, 4, 1, 5);
    const high01 = v128.shuffle<f32>(row0, row1, 2, 6, 3, 7);
    const high23 = v128.shuffle<f32>(row2, row3, 2, 6, 3, 7);
    v128.store(columns, v128.shuffle<u64>(low01, low23, 0, 2));
    v128.store(columns, v128.shuffle<u64>(low01, low23, 1, 3), 16);
    v128.store(columns, v128.shuffle<u64>(high01, high23, 0, 2), 32);
    v128.store(columns, v128.shuffle<u64>(high01, high23, 1, 3), 48);
  }
}

/**
 * Packs the directions of four entries as bytes from 0 to 127, with 64 for zero. A dimension's
 * weight is the sum of the `termCount` columns that `terms` lists for it.
 */
export function packDirections(
  rows: usize,
  stride: usize,
  directionCount: usize,
  terms: usize,
  termCount: usize,
  scale: f32,
  columns: usize,
  tiles: usize,
  stepCount: usize,
  firstQuad: usize,
): void {
  const scales = f32x4.splat(scale);
  // A float from 2²³ to 2²⁴ is a whole number, held in its low bits.
  const rounder = f32x4.splat(8388608 + 64);
  const lowest = f32x4.splat(8388608 + 1);
  const highest = f32x4.splat(8388608 + 127);
  for (let direction: usize = 0; direction < directionCount; direction++) {
    transposeFour(rows + direction * stride, directionCount * stride, stride, columns);
    const quad = firstQuad + direction;
    const first =
      tiles + (quad / TILE_QUADS) * stepCount * TILE_STEP_BYTES + (quad % TILE_QUADS) * 16;
    let term = terms;
    for (let step: usize = 0; step < stepCount; step++) {
      let packed = i32x4.splat(0);
      for (let dimension = 0; dimension < 4; dimension++) {
        let sum = f32x4.splat(0);
        for (const end = term + termCount * 4; term < end; term += 4) {
          sum = f32x4.add(sum, v128.load(columns + (load<usize>(term) << 4)));
        }
        const rounded = f32x4.add(f32x4.mul(sum, scales), rounder);
        const clamped = f32x4.pmin(f32x4.pmax(rounded, lowest), highest);
        packed = v128.or(i32x4.shr_u(packed, 8), i32x4.shl(clamped, 24));
      }
      v128.store(first + step * TILE_STEP_BYTES, packed);
    }
  }
}
