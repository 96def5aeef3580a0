import type { Bands } from './bands.ts';
import { TURN } from './contour.ts';
import { CODE_BITS, CODE_COLUMNS, type IrisCode } from './iris-code.ts';
import { clamp, filterColumns, filterRows, gaussian, mean } from './plane.ts';

/** The log-Gabor filter's wavelength in columns, and its σ/f. */
const WAVELENGTH = 20;
const BANDWIDTH = 0.42;
const FILTER_REACH = 40;
/** Neighbouring bands are alike. Taking a little of each from the next makes their bits less so. */
const SHARPEN = Float32Array.of(-0.1, 1, -0.1);
/** The outermost band has the faintest texture and the most lashes, and counts this much less. */
const OUTER_DISCOUNT = 0.4;
/** A response of this many times the mean is fully reliable. */
const STRONG = 1.5;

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

/** Keeps the sign of each response. A bit is reliable when its response is strong and its spot bare. */
export function encode({ texture, visible }: Bands): IrisCode {
  const sharpened = filterColumns(texture, SHARPEN);
  const bare = filterRows(visible, gaussian(3)).values;
  const code = { bits: new Uint8Array(CODE_BITS), reliability: new Uint8Array(CODE_BITS) };
  (filters ??= logGabor()).forEach((taps, part) => {
    const responses = filterRows(sharpened, taps).values;
    let sum = 0;
    for (let at = 0; at < responses.length; at++) sum += Math.abs(responses[at]) * bare[at];
    const typical = sum / (mean(bare) * bare.length);
    if (!(typical > 0)) return;
    for (let band = 0; band < texture.height; band++) {
      const worth = 255 * (1 - (OUTER_DISCOUNT * band) / (texture.height - 1));
      for (let column = 0; column < CODE_COLUMNS; column++) {
        const at = band * CODE_COLUMNS + column;
        const bit = (2 * band + part) * CODE_COLUMNS + column;
        const strength = Math.min(Math.abs(responses[at]) / (STRONG * typical), 1);
        code.bits[bit] = Number(responses[at] > 0);
        code.reliability[bit] = worth * strength * clamp(2 * bare[at] - 1, 0, 1);
      }
    }
  });
  return code;
}
