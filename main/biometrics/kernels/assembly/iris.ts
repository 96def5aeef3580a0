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

/** Replaces each byte, in place, by the least or greatest of the `span` that start at it. */
export function extreme(bytes: usize, count: i32, stride: i32, span: i32, greatest: bool): void {
  for (let index = 0; index < count; index += 16) {
    let best = v128.load(bytes + index);
    for (let step = 1; step < span; step++) {
      const next = v128.load(bytes + index + step * stride);
      best = greatest ? i8x16.max_u(best, next) : i8x16.min_u(best, next);
    }
    v128.store(bytes + index, best);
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
 * For each pixel, how much brighter a ring around it is than the disc inside. A ray is three
 * offsets (core, inside the rim, outside it), and adds the square root of its step.
 */
export function discContrast(
  tones: usize,
  rays: usize,
  rayCount: i32,
  target: usize,
  count: i32,
): void {
  for (let index = 0; index < count; index += 4) {
    const centre = tones + index * 4;
    let sum = f32x4.splat(0);
    for (let ray = rays; ray < rays + rayCount * 12; ray += 12) {
      const core = v128.load(centre + load<i32>(ray) * 4);
      const inside = v128.load(centre + load<i32>(ray, 4) * 4);
      const outside = v128.load(centre + load<i32>(ray, 8) * 4);
      const step = f32x4.sub(outside, f32x4.pmax(core, inside));
      sum = f32x4.add(sum, f32x4.sqrt(f32x4.pmax(step, f32x4.splat(0))));
    }
    v128.store(target + index * 4, sum);
  }
}

/** Bilinear samples, `steps` along each segment (x0, y0, x1, y1). The image's edge repeats. */
export function sampleSegments(
  pixels: usize,
  width: i32,
  height: i32,
  segments: usize,
  segmentCount: i32,
  steps: i32,
  target: usize,
): void {
  const right = <f32>width - <f32>1.001;
  const bottom = <f32>height - <f32>1.001;
  for (let segment = 0; segment < segmentCount; segment++) {
    const ends = segments + segment * 16;
    const startX = load<f32>(ends);
    const startY = load<f32>(ends, 4);
    const stepX = (load<f32>(ends, 8) - startX) / <f32>(steps - 1);
    const stepY = (load<f32>(ends, 12) - startY) / <f32>(steps - 1);
    for (let step = 0; step < steps; step++) {
      const x = within(startX + stepX * <f32>step, right);
      const y = within(startY + stepY * <f32>step, bottom);
      const corner = pixels + <i32>y * width + <i32>x;
      const across = x - floor(x);
      const upper = between(<f32>load<u8>(corner), <f32>load<u8>(corner, 1), across);
      const lower = between(
        <f32>load<u8>(corner + width),
        <f32>load<u8>(corner + width, 1),
        across,
      );
      store<f32>(target + (step * segmentCount + segment) * 4, between(upper, lower, y - floor(y)));
    }
  }
}

function within(value: f32, limit: f32): f32 {
  return value > 0 ? (value < limit ? value : limit) : 0;
}

function between(from: f32, to: f32, share: f32): f32 {
  return from + (to - from) * share;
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
