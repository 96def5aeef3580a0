// Sums run in a fixed order and without fused operations, so every platform gives the same bits.

/** out[i] = the sum over k of weights[k] × source[i + k × stride], for each i below `length`. */
function weigh(
  out: usize,
  source: usize,
  stride: i32,
  weights: usize,
  count: i32,
  length: i32,
): void {
  const step = <usize>stride * 4;
  const bytes = <usize>length * 4;
  const lastWeight = weights + <usize>count * 4;
  let at: usize = 0;
  for (; at + 64 <= bytes; at += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let weight = weights, from = source + at; weight < lastWeight; weight += 4, from += step) {
      const factor = v128.load32_splat(weight);
      a = f32x4.add(a, f32x4.mul(factor, v128.load(from)));
      b = f32x4.add(b, f32x4.mul(factor, v128.load(from, 16)));
      c = f32x4.add(c, f32x4.mul(factor, v128.load(from, 32)));
      d = f32x4.add(d, f32x4.mul(factor, v128.load(from, 48)));
    }
    v128.store(out + at, a);
    v128.store(out + at, b, 16);
    v128.store(out + at, c, 32);
    v128.store(out + at, d, 48);
  }
  for (; at < bytes; at += 4) {
    let sum: f32 = 0;
    for (let weight = weights, from = source + at; weight < lastWeight; weight += 4, from += step) {
      sum += load<f32>(weight) * load<f32>(from);
    }
    store<f32>(out + at, sum);
  }
}

/** The product of a `rows` × `inner` matrix and an `inner` × `columns` one. */
export function multiply(
  out: usize,
  left: usize,
  right: usize,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  for (let row = 0; row < rows; row++) {
    weigh(out + row * columns * 4, right, columns, left + row * inner * 4, inner, columns);
  }
}

/** Filters each row, repeating its end values. `padded` has room for `width + count` numbers. */
export function filterRows(
  out: usize,
  source: usize,
  width: i32,
  height: i32,
  taps: usize,
  count: i32,
  padded: usize,
): void {
  const margin = (count >> 1) * 4;
  const bytes = width * 4;
  for (let y = 0; y < height; y++) {
    const row = source + y * bytes;
    memory.copy(padded + margin, row, bytes);
    for (let at = 0; at < margin; at += 4) {
      store<f32>(padded + at, load<f32>(row));
      store<f32>(padded + margin + bytes + at, load<f32>(row + bytes - 4));
    }
    weigh(out + y * bytes, padded, 1, taps, count, width);
  }
}

/** Filters each column, repeating its end values. `padded` has room for `height + count` rows. */
export function filterColumns(
  out: usize,
  source: usize,
  width: i32,
  height: i32,
  taps: usize,
  count: i32,
  padded: usize,
): void {
  const margin = count >> 1;
  const bytes = width * 4;
  for (let y = -margin; y < height + margin; y++) {
    memory.copy(padded + (y + margin) * bytes, source + min(max(y, 0), height - 1) * bytes, bytes);
  }
  weigh(out, padded, width, taps, count, width * height);
}

export function transpose(out: usize, source: usize, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      store<f32>(out + (x * height + y) * 4, load<f32>(source + (y * width + x) * 4));
    }
  }
}

/**
 * Turns each gain into the best total of a path that reaches it from the first row, moving at most
 * one column a row and paying `penalty` for each move.
 */
export function accumulatePaths(gains: usize, width: i32, height: i32, penalty: f32): void {
  for (let y = 1; y < height; y++) {
    const above = gains + (y - 1) * width * 4;
    for (let x = 0; x < width; x++) {
      const left = load<f32>(above + max(x - 1, 0) * 4);
      const right = load<f32>(above + min(x + 1, width - 1) * 4);
      const moved = f32x4.sub(
        f32x4.pmax(f32x4.splat(left), f32x4.splat(right)),
        f32x4.splat(penalty),
      );
      const best = f32x4.extract_lane(f32x4.pmax(moved, v128.load32_splat(above + x * 4)), 0);
      const here = above + (width + x) * 4;
      store<f32>(here, load<f32>(here) + best);
    }
  }
}

const FIXED_ONE: f32 = 32767;

/** Numbers from -1 to 1 as 16-bit fixed point. `length` is a multiple of 8. */
export function toFixedPoint(out: usize, source: usize, length: i32): void {
  const one = f32x4.splat(FIXED_ONE);
  for (let at = 0; at < length; at += 8) {
    const low = f32x4.nearest(f32x4.mul(v128.load(source + at * 4), one));
    const high = f32x4.nearest(f32x4.mul(v128.load(source + at * 4, 16), one));
    v128.store(
      out + at * 2,
      i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(low), i32x4.trunc_sat_f32x4_s(high)),
    );
  }
}

/** The greatest cosine of a fixed-point unit vector with any of `count` others, laid end to end. */
export function bestCosine(vector: usize, others: usize, count: i32, dimensions: i32): f32 {
  let best = i32.MIN_VALUE;
  const end = vector + dimensions * 2;
  for (let other = others; count > 0; count--) {
    let even = i32x4.splat(0);
    let odd = even;
    for (let at = vector; at < end; at += 32, other += 32) {
      even = i32x4.add(even, i32x4.dot_i16x8_s(v128.load(at), v128.load(other)));
      odd = i32x4.add(odd, i32x4.dot_i16x8_s(v128.load(at, 16), v128.load(other, 16)));
    }
    const sum = i32x4.add(even, odd);
    best = max(
      best,
      i32x4.extract_lane(sum, 0) +
        i32x4.extract_lane(sum, 1) +
        i32x4.extract_lane(sum, 2) +
        i32x4.extract_lane(sum, 3),
    );
  }
  return min<f32>(<f32>best / (FIXED_ONE * FIXED_ONE), 1);
}

/** Subtracts, but never past zero or away from it. `length` is a multiple of 4. */
export function subtractTowardsZero(values: usize, amounts: usize, length: i32): void {
  const zero = f32x4.splat(0);
  for (let at = 0; at < length * 4; at += 16) {
    const value = v128.load(values + at);
    const rest = f32x4.sub(value, v128.load(amounts + at));
    v128.store(
      values + at,
      f32x4.pmax(f32x4.pmin(rest, f32x4.pmax(value, zero)), f32x4.pmin(value, zero)),
    );
  }
}

function levelOff(slope: v128, ample: f32): v128 {
  const rise = f32x4.pmax(slope, f32x4.splat(0));
  return f32x4.div(rise, f32x4.add(rise, f32x4.splat(ample)));
}

/**
 * What a path gains at each of `reach` rows of slopes, `step` numbers apart: from 0 to 1 as the
 * slope times `sign` passes `ample`, less `shadowing` for the best gain `gap` or more rows further
 * in. The first row's slope is taken as `border`. `width` is a multiple of 4.
 */
export function edgeGains(
  out: usize,
  slopes: usize,
  step: i32,
  width: i32,
  reach: i32,
  sign: f32,
  ample: f32,
  shadowing: f32,
  gap: i32,
  border: f32,
): void {
  const signs = f32x4.splat(sign);
  for (let x = 0; x < width; x += 4) {
    let inner = f32x4.splat(0);
    for (let row = reach - 1; row >= 0; row--) {
      const at = slopes + (row * step + x) * 4;
      if (row + gap < reach)
        inner = f32x4.pmax(inner, f32x4.mul(signs, v128.load(at + gap * step * 4)));
      const gain = levelOff(row ? f32x4.mul(signs, v128.load(at)) : f32x4.splat(border), ample);
      const lost = f32x4.mul(f32x4.splat(shadowing), levelOff(inner, ample));
      v128.store(out + (row * width + x) * 4, f32x4.sub(gain, f32x4.mul(gain, lost)));
    }
  }
}
