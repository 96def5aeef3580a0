// The loops of the iris pipeline. Each may read and write up to 64 bytes past the end of an array.

/** Averages blocks of `factor` by `factor` pixels. `sums` has room for a source row of u32. */
export function shrink(
  source: usize,
  sourceWidth: i32,
  factor: i32,
  sums: usize,
  target: usize,
  width: i32,
  height: i32,
): void {
  const area = factor * factor;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < sourceWidth; x += 4) {
      let sum = i32x4.splat(0);
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const bytes = v128.load32_zero(source + row * sourceWidth + x);
        sum = i32x4.add(sum, i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
      }
      v128.store(sums + x * 4, sum);
    }
    for (let x = 0; x < width; x++) {
      let sum = area >> 1;
      for (let column = x * factor; column < (x + 1) * factor; column++) {
        sum += load<i32>(sums + column * 4);
      }
      store<u8>(target + y * width + x, sum / area);
    }
  }
}

/**
 * Replaces each pixel by the least within `reach` of it, in a square. XOR with a `flip` of 255
 * makes that the greatest. `padded` has room for the image with a margin of `reach`.
 */
export function spread(
  pixels: usize,
  width: i32,
  height: i32,
  reach: i32,
  flip: u8,
  padded: usize,
): void {
  const stride = width + 2 * reach;
  const size = stride * (height + 2 * reach);
  memory.fill(padded, 255 - flip, size);
  for (let y = 0; y < height; y++) {
    memory.copy(padded + (y + reach) * stride + reach, pixels + y * width, width);
  }
  leastOfRuns(padded, size, 1, 2 * reach + 1, i8x16.splat(flip));
  leastOfRuns(padded, size, stride, 2 * reach + 1, i8x16.splat(flip));
  for (let y = 0; y < height; y++) memory.copy(pixels + y * width, padded + y * stride, width);
}

/** Each pass joins two runs, so a run of any length takes few. */
function leastOfRuns(bytes: usize, count: i32, stride: i32, length: i32, flip: v128): void {
  for (let covered = 1; covered < length; covered *= 2) {
    const gap = min(covered, length - covered) * stride;
    for (let at = bytes; at < bytes + count - gap; at += 16) {
      const least = i8x16.min_u(v128.xor(v128.load(at), flip), v128.xor(v128.load(at + gap), flip));
      v128.store(at, v128.xor(least, flip));
    }
  }
}

/** Replaces each byte by its entry in a table of 256. */
export function lookUp(bytes: usize, count: i32, table: usize): void {
  for (let at = bytes; at < bytes + count; at++) store<u8>(at, load<u8>(table + load<u8>(at)));
}

/** Writes 255 where a pixel is brighter than `dimmest`, and than twice its ground plus `rise`. */
export function markGlints(
  pixels: usize,
  grounds: usize,
  count: i32,
  dimmest: u8,
  rise: u8,
  target: usize,
): void {
  for (let at = 0; at < count; at += 16) {
    const ground = v128.load(grounds + at);
    const risen = i8x16.add_sat_u(i8x16.add_sat_u(ground, ground), i8x16.splat(rise));
    const least = i8x16.max_u(risen, i8x16.splat(dimmest));
    v128.store(target + at, i8x16.gt_u(v128.load(pixels + at), least));
  }
}

/** Copies `source` over `pixels` where the mask is 255. */
export function paint(pixels: usize, source: usize, mask: usize, count: i32): void {
  for (let at = 0; at < count; at += 16) {
    const painted = v128.bitselect(
      v128.load(source + at),
      v128.load(pixels + at),
      v128.load(mask + at),
    );
    v128.store(pixels + at, painted);
  }
}

/** target[i] = the sum over k of taps[k] * source[i + offsets[k]], all f32. */
export function weightedSum(
  source: usize,
  offsets: usize,
  taps: usize,
  tapCount: i32,
  target: usize,
  count: i32,
): void {
  for (let index = 0; index < count; index += 8) {
    let low = f32x4.splat(0);
    let high = f32x4.splat(0);
    for (let tap = 0; tap < tapCount; tap++) {
      const weight = v128.load32_splat(taps + tap * 4);
      const address = source + (index + load<i32>(offsets + tap * 4)) * 4;
      low = f32x4.add(low, f32x4.mul(weight, v128.load(address)));
      high = f32x4.add(high, f32x4.mul(weight, v128.load(address, 16)));
    }
    v128.store(target + index * 4, low);
    v128.store(target + index * 4, high, 16);
  }
}

/**
 * For each pixel, as a u16, how much brighter a ring around it is than the disc inside. A ray is
 * three offsets (core, inside the rim, outside it), and adds about ten times the root of its step.
 */
export function discContrast(
  tones: usize,
  rays: usize,
  rayCount: i32,
  target: usize,
  count: i32,
): void {
  const zero = i8x16.splat(0);
  for (let index = 0; index < count; index += 16) {
    let low = zero;
    let high = zero;
    for (let ray = rays; ray < rays + rayCount * 12; ray += 12) {
      const core = v128.load(tones + index + load<i32>(ray));
      const inside = v128.load(tones + index + load<i32>(ray, 4));
      const outside = v128.load(tones + index + load<i32>(ray, 8));
      const step = i8x16.sub_sat_u(outside, i8x16.max_u(core, inside));
      const faint = i8x16.min_u(step, i8x16.splat(8));
      const clear = i8x16.add(i8x16.min_u(step, i8x16.splat(28)), i8x16.avgr_u(step, zero));
      const root = i8x16.add(i8x16.add(faint, faint), clear);
      low = i16x8.add(low, i16x8.extend_low_i8x16_u(root));
      high = i16x8.add(high, i16x8.extend_high_i8x16_u(root));
    }
    v128.store(target + index * 2, low);
    v128.store(target + index * 2, high, 16);
  }
}

/** The index of the first of the greatest of `count` u16. */
export function peak(values: usize, count: i32): i32 {
  let best = 0;
  let height: u16 = 0;
  for (let start = 0; start < count; start += 8) {
    if (!v128.any_true(i16x8.gt_u(v128.load(values + start * 2), i16x8.splat(height)))) continue;
    for (let index = start; index < min(start + 8, count); index++) {
      if (load<u16>(values + index * 2) <= height) continue;
      height = load<u16>(values + index * 2);
      best = index;
    }
  }
  return best;
}

/** Sums the products of two runs of i8, and of their magnitudes, into two i32 at `target`. */
export function correlate(first: usize, second: usize, count: i32, target: usize): void {
  let signed = i32x4.splat(0);
  let total = i32x4.splat(0);
  const ones = i16x8.splat(1);
  for (let index = 0; index < count; index += 16) {
    const a = v128.load(first + index);
    const b = v128.load(second + index);
    const low = i16x8.extmul_low_i8x16_s(a, b);
    const high = i16x8.extmul_high_i8x16_s(a, b);
    signed = i32x4.add(signed, i32x4.dot_i16x8_s(i16x8.add(low, high), ones));
    total = i32x4.add(total, i32x4.dot_i16x8_s(i16x8.add(i16x8.abs(low), i16x8.abs(high)), ones));
  }
  store<i32>(target, sumLanes(signed));
  store<i32>(target, sumLanes(total), 4);
}

function sumLanes(lanes: v128): i32 {
  return (
    i32x4.extract_lane(lanes, 0) +
    i32x4.extract_lane(lanes, 1) +
    i32x4.extract_lane(lanes, 2) +
    i32x4.extract_lane(lanes, 3)
  );
}
