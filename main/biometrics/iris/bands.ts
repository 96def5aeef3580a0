import { CODE_ROWS } from './iris-code.ts';
import { blur, type Plane } from './plane.ts';
import type { Strip } from './unwrap.ts';

const BANDS = CODE_ROWS / 2;
/** The lighting is whatever varies more slowly than this many columns. */
const LIGHTING_SIGMA = 12;

/** The rings that are encoded. */
export interface Bands {
  /** Greys less the lighting. What is hidden is 0, so that it leaves no mark on its neighbours. */
  texture: Plane;
  /** The share of each sample that shows. */
  visible: Plane;
}

export function toBands({ width, height, values, visible }: Strip): Bands {
  const rowsPerBand = height / BANDS;
  const greys = new Float32Array(BANDS * width);
  const shown = new Float32Array(BANDS * width);
  for (let row = 0; row < height; row++) {
    const band = Math.floor(row / rowsPerBand) * width;
    for (let column = 0, at = row * width; column < width; column++, at++) {
      greys[band + column] += (values[at] * visible[at]) / rowsPerBand;
      shown[band + column] += visible[at] / rowsPerBand;
    }
  }
  const plane = (values: Float32Array): Plane => ({ width, height: BANDS, values });
  const [light, weights] = [greys, shown].map(
    (sums) => blur(plane(sums), LIGHTING_SIGMA, 0.3).values,
  );
  for (let at = 0; at < greys.length; at++) {
    if (shown[at] > 0) greys[at] -= (shown[at] * light[at]) / weights[at];
  }
  return { texture: plane(greys), visible: plane(shown) };
}
