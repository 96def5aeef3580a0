import { workspace } from './workspace.ts';

/** An image or a matrix, row after row. It lasts until the workspace's current scope ends. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export function createPlane(width: number, height: number): Plane {
  const kernel = workspace();
  const address = kernel.reserve(width * height * Float32Array.BYTES_PER_ELEMENT);
  return { width, height, values: new Float32Array(kernel.buffer, address, width * height) };
}

export function transpose({ width, height, values }: Plane): Plane {
  const result = createPlane(height, width);
  workspace().exports.transpose(result.values.byteOffset, values.byteOffset, width, height);
  return result;
}

export function multiply(left: Plane, right: Plane): Plane {
  const product = createPlane(right.width, left.height);
  workspace().exports.multiply(
    product.values.byteOffset,
    left.values.byteOffset,
    right.values.byteOffset,
    left.height,
    left.width,
    right.width,
  );
  return product;
}

/** The taps that leave one direction as it is. */
export const UNFILTERED = Float32Array.of(1);

/** The taps of a Gaussian, or of its first or second derivative. */
export function gaussian(sigma: number, derivative: 0 | 1 | 2 = 0): Float32Array {
  const radius = Math.ceil((2.5 + derivative / 2) * sigma);
  const bell = Float32Array.from({ length: 2 * radius + 1 }, (_, at) =>
    Math.exp(-((at - radius) ** 2) / (2 * sigma ** 2)),
  );
  const total = bell.reduce((sum, tap) => sum + tap);
  // Taken from the cut-off bell itself, so that a flat image has no curvature.
  const variance = bell.reduce((sum, tap, at) => sum + tap * (at - radius) ** 2, 0) / total;
  return bell.map((tap, at) => {
    const offset = at - radius;
    return (
      (tap / total) * [1, offset / variance, (offset ** 2 - variance) / variance ** 2][derivative]
    );
  });
}

/** A separable filter: `along` each row, then `across` the rows. */
export function filter(
  { width, height, values }: Plane,
  along: Float32Array,
  across: Float32Array,
): Plane {
  const kernel = workspace();
  const result = createPlane(width, height);
  const out = result.values.byteOffset;
  kernel.scoped(() => {
    const padded = createPlane(width + along.length, height + across.length).values.byteOffset;
    kernel.exports.filterRows(
      out,
      values.byteOffset,
      width,
      height,
      kernel.load(along),
      along.length,
      padded,
    );
    kernel.exports.filterColumns(
      out,
      out,
      width,
      height,
      kernel.load(across),
      across.length,
      padded,
    );
  });
  return result;
}

/** The value between pixels; beyond the border, that of the nearest pixel. */
export function interpolate({ width, height, values }: Plane, x: number, y: number): number {
  const column = clamp(x, 0, width - 1.001);
  const row = clamp(y, 0, height - 1.001);
  const right = column - (column | 0);
  const at = (row | 0) * width + (column | 0);
  const upper = values[at] + right * (values[at + 1] - values[at]);
  const lower = values[at + width] + right * (values[at + width + 1] - values[at + width]);
  return upper + (row - (row | 0)) * (lower - upper);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

const QUANTILE_SAMPLES = 600;

/** A quantile of evenly spread samples, which is close enough and spares sorting an image. */
export function roughQuantile(values: Float32Array, fraction: number): number {
  // An odd step does not keep to the same columns.
  const step = Math.floor(values.length / QUANTILE_SAMPLES) | 1;
  const samples = createPlane(Math.ceil(values.length / step), 1).values;
  for (let at = 0; at < samples.length; at++) samples[at] = values[at * step];
  return samples.sort()[Math.round(fraction * (samples.length - 1))];
}

export function shareAbove(values: Float32Array, level: number): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > level) count++;
  return count / values.length;
}
