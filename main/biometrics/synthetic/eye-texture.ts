import { blur, type Plane } from '../iris/plane.ts';

const ANGLES = 384;
const DEPTHS = 48;

export type Between = (least: number, greatest: number) => number;

/** Smooth noise with a mean of about 0 and a deviation of 1. */
export function randomField(
  random: Between,
  width: number,
  height: number,
  grainAcross: number,
  grainDown: number,
): Plane {
  const noise = new Float32Array(width * height).map(() => random(-1, 1));
  const { values } = blur({ width, height, values: noise }, grainAcross, grainDown);
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);
  return { width, height, values: values.map((value) => value / deviation) };
}

/** An unwrapped iris, as shares of its mean grey: radial fibres, mottling, crypts and a collarette. */
export function irisTexture(random: Between): Plane {
  const fibres = randomField(random, ANGLES, DEPTHS, 0.9, 6).values;
  const mottling = randomField(random, ANGLES, DEPTHS, 2.5, 1.8).values;
  const crypts = randomField(random, ANGLES, DEPTHS, 3, 2.5).values;
  const zigzag = randomField(random, ANGLES, 1, 4, 1).values;
  const values = fibres.map((fibre, at) => {
    const depth = Math.floor(at / ANGLES) / DEPTHS;
    const collarette = Math.exp(-(((depth - 0.33 - 0.04 * zigzag[at % ANGLES]) / 0.07) ** 2));
    const crypt = Math.min(Math.max(crypts[at] - 1.2, 0), 0.7);
    const relief = 0.06 * fibre + 0.055 * mottling[at] - 0.3 * crypt;
    return relief * (1.15 - 0.6 * depth) + 0.08 * collarette;
  });
  return { width: ANGLES, height: DEPTHS, values };
}

/** Reads between samples, at shares of the width (which wraps) and of the height. */
export function valueAt({ width, height, values }: Plane, across: number, down: number): number {
  const x = (across - Math.floor(across)) * width;
  const y = down * (height - 1.001);
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const inRow = (start: number): number =>
    values[start + (column % width)] * (column + 1 - x) +
    values[start + ((column + 1) % width)] * (x - column);
  return inRow(row * width) * (row + 1 - y) + inRow((row + 1) * width) * (y - row);
}
