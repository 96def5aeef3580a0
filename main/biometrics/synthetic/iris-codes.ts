import seedrandom from 'seedrandom';
import { CODE_BITS, CODE_COLUMNS, CODE_ROWS, type IrisCode } from '../iris/iris-code.ts';

// Filtering a texture for each of a million codes would be slow. Sums of Gaussian signals are
// Gaussian, so each band adds up a few slices of one long signal that is filtered once.

const BANDS = CODE_ROWS / 2;
const SIGNAL_LENGTH = 1 << 18;
const WAVELENGTH = 22;
const ENVELOPE = 6;
const FILTER_REACH = 3 * ENVELOPE;
/** The signal's standard deviation. */
const STRENGTH = 64;
/** A capture's noise over one slice's strength is log-normal. */
const NOISE = { median: 0.7, spread: 0.5 };
const GREATEST_TILT = 6;
/** Where each lid is centred, and how many columns either way it may cover of the outer band. */
const LIDS = [
  { centre: CODE_COLUMNS / 4, reach: 50 },
  { centre: (3 * CODE_COLUMNS) / 4, reach: 90 },
];

let signals: Int16Array[] | undefined;

const normal = (random: () => number): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** The real and imaginary responses of a Gabor filter to white noise. */
function filterNoise(): Int16Array[] {
  const random = seedrandom.alea('iris codes');
  const noise = new Float32Array(SIGNAL_LENGTH + 2 * FILTER_REACH).map(() => normal(random));
  return [Math.cos, Math.sin].map((wave) => {
    const taps = new Float32Array(2 * FILTER_REACH + 1).map((_, tap) => {
      const offset = tap - FILTER_REACH;
      return wave((2 * Math.PI * offset) / WAVELENGTH) * Math.exp(-0.5 * (offset / ENVELOPE) ** 2);
    });
    const gain = STRENGTH / Math.hypot(...taps);
    return new Int16Array(SIGNAL_LENGTH).map((_, at) => {
      let sum = 0;
      for (let tap = 0; tap < taps.length; tap++) sum += taps[tap] * noise[at + tap];
      return Math.round(gain * sum);
    });
  });
}

const drawSlice = (random: () => number): number =>
  GREATEST_TILT + Math.floor(random() * (SIGNAL_LENGTH - CODE_COLUMNS - 2 * GREATEST_TILT));

function lowerLids({ reliability }: IrisCode, random: () => number): void {
  for (const { centre, reach } of LIDS) {
    const depth = random();
    for (let row = 0; row < CODE_ROWS; row++) {
      const covered = depth - (BANDS - 1 - (row >> 1)) / BANDS;
      const half = Math.round(reach * Math.sqrt(Math.max(0, covered)));
      reliability.fill(0, row * CODE_COLUMNS + centre - half, row * CODE_COLUMNS + centre + half);
    }
  }
}

/**
 * One capture of a made-up eye, the same every time. Each capture has its own noise, tilt and
 * lids, so that mated and non-mated scores are spread like those of real eyes.
 */
export function syntheticIrisCode(eye: number | string, capture = 0): IrisCode {
  signals ??= filterNoise();
  const ofEye = seedrandom.alea(`eye ${eye}`);
  const ofCapture = seedrandom.alea(`capture ${capture} of ${eye}`);
  const tilt = Math.round((2 * ofCapture() - 1) * GREATEST_TILT);
  const noise = NOISE.median * Math.exp(NOISE.spread * normal(ofCapture));
  // In 256ths, and scaled so that a response of mean strength is fully reliable.
  const gain = Math.round((256 * 255) / (STRENGTH * Math.sqrt(((2 + noise ** 2) * 2) / Math.PI)));
  const noiseGain = Math.round(gain * noise);
  const bits = new Uint8Array(CODE_BITS);
  const reliability = new Uint8ClampedArray(CODE_BITS);

  // A band shares a slice with each of its neighbours, since an iris's furrows run outwards.
  let outer = drawSlice(ofEye) + tilt;
  for (let band = 0; band < BANDS; band++) {
    const inner = outer;
    const grain = drawSlice(ofCapture);
    outer = drawSlice(ofEye) + tilt;
    for (let part = 0; part < 2; part++) {
      const signal = signals[part];
      const start = (2 * band + part) * CODE_COLUMNS;
      for (let at = 0; at < CODE_COLUMNS; at++) {
        const texture = signal[inner + at] + signal[outer + at];
        const response = (Math.imul(gain, texture) + Math.imul(noiseGain, signal[grain + at])) >> 8;
        bits[start + at] = response >>> 31;
        reliability[start + at] = response ^ (response >> 31);
      }
    }
  }
  const code = { bits, reliability: new Uint8Array(reliability.buffer) };
  lowerLids(code, ofCapture);
  return code;
}
