import { TURN } from './contour.ts';
import { CODE_BITS, CODE_COLUMNS, CODE_ROWS, type IrisCode } from './iris-code.ts';
import { blur, filterRows, gaussian, type Plane } from './plane.ts';
import type { Strip } from './unwrap.ts';

const BANDS = CODE_ROWS / 2;
const WAVELENGTH = 28;
const BANDWIDTH = 0.5;
const FILTER_REACH = 48;

let filters: Float32Array[] | undefined;

/** The real and imaginary taps of the log-Gabor filter. */
function logGabor(): Float32Array[] {
  const gains = Array.from({ length: CODE_COLUMNS / 2 }, (_, frequency) =>
    Math.exp(-0.5 * (Math.log((frequency * WAVELENGTH) / CODE_COLUMNS) / Math.log(BANDWIDTH)) ** 2),
  );
  return [Math.cos, Math.sin].map((wave) =>
    new Float32Array(2 * FILTER_REACH + 1).map((_, tap) =>
      gains.reduce(
        (sum, gain, frequency) =>
          sum + gain * wave((TURN * frequency * (tap - FILTER_REACH)) / CODE_COLUMNS),
        0,
      ),
    ),
  );
}

function bandsOf({ width, height, values }: Plane): Plane {
  const bands = new Float32Array(BANDS * width);
  for (let row = 0; row < height; row++) {
    const band = Math.floor((row * BANDS) / height) * width;
    for (let at = 0; at < width; at++)
      bands[band + at] += (values[row * width + at] * BANDS) / height;
  }
  return { width, height: BANDS, values: bands };
}

export function encode(strip: Strip): IrisCode {
  const { values, visible } = strip;
  const sums = blur(
    { ...strip, values: values.map((grey, at) => grey * visible[at]) },
    12,
    1,
  ).values;
  const counts = blur({ ...strip, values: visible }, 12, 1).values;
  const detail = values.map((grey, at) => (visible[at] ? grey - sums[at] / counts[at] : 0));
  const bands = bandsOf({ ...strip, values: detail });
  const shown = filterRows(bandsOf({ ...strip, values: visible }), gaussian(3)).values;
  const responses = (filters ??= logGabor()).map((taps) => filterRows(bands, taps).values);
  const code = { bits: new Uint8Array(CODE_BITS), reliability: new Uint8Array(CODE_BITS) };
  responses.forEach((response, part) => {
    let [sum, count] = [1e-6, 1e-6];
    for (let at = 0; at < response.length; at++) {
      sum += Math.abs(response[at]) * shown[at];
      count += shown[at];
    }
    for (let at = 0; at < response.length; at++) {
      const bit = at + (Math.floor(at / CODE_COLUMNS) + part) * CODE_COLUMNS;
      code.bits[bit] = response[at] > 0 ? 1 : 0;
      code.reliability[bit] =
        255 * Math.min(1, (Math.abs(response[at]) * count) / sum) * Math.max(0, 2 * shown[at] - 1);
    }
  });
  return code;
}
