import { blur, quantile } from './plane.ts';
import type { Strip } from './unwrap.ts';

/** How many deviations from its ring's grey make a pixel foreign. Lashes hang from above. */
const DARK_ABOVE = 3;
const DARK_BELOW = 5;
const BRIGHT = 4;
/** However even the iris, a foreign pixel differs by these shares of its ring's grey. */
const LEAST_DARKER = 0.15;
const LEAST_BRIGHTER = 0.2;
const SHADE = 20;

/** Hides lashes, shadows, skin and glare: what is far darker or brighter than its ring of iris. */
export function maskLashes(strip: Strip): Strip {
  const { width, height, values } = strip;
  const rings = Array.from({ length: height }, (_, row) => lowerArc(strip, row));
  const overall = quantile(rings.map((ring) => quantile(ring, 0.5)).filter(Boolean), 0.5);
  const greys = rings.map((ring) => (ring.length > 10 ? quantile(ring, 0.5) : overall));
  const deviations: number[] = [];
  for (let row = 0; row < height; row += 3) {
    for (const grey of rings[row])
      deviations.push(Math.abs(grey - greys[row]) / (greys[row] + SHADE));
  }
  // The median absolute deviation, scaled to a standard deviation.
  const deviation = 1.48 * quantile(deviations, 0.5);

  const foreign = new Float32Array(values.length);
  greys.forEach((grey, row) => {
    const limit = (count: number, least: number): number =>
      Math.max(count * deviation, least) * (grey + SHADE);
    const darkestAbove = grey - limit(DARK_ABOVE, LEAST_DARKER);
    const darkestBelow = grey - limit(DARK_BELOW, LEAST_DARKER);
    const brightest = grey + limit(BRIGHT, LEAST_BRIGHTER);
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const darkest = column > width / 2 ? darkestAbove : darkestBelow;
      if (values[at] < darkest || values[at] > brightest) foreign[at] = 1;
    }
  });
  const near = blur({ width, height, values: foreign }, 1.5, 0.7).values;
  const visible = strip.visible.slice();
  for (let at = 0; at < visible.length; at++) if (near[at] > 0.2) visible[at] = 0;
  return { ...strip, visible };
}

/** Greys from the sides and bottom of a ring, where lashes are rare. */
function lowerArc({ width, values, visible }: Strip, row: number): number[] {
  const greys: number[] = [];
  for (let column = -width / 16; column < (9 * width) / 16; column += 6) {
    const at = row * width + ((column + width) % width);
    if (visible[at]) greys.push(values[at]);
  }
  return greys;
}
