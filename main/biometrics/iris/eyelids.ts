import type { GreyImage } from '../../../shared/capture.ts';
import { along, type Contour, distanceOutside } from './contour.ts';
import { filterColumns, type Point, sampleColumns, stepDetector } from './plane.ts';

/** The margin of a lid, as a parabola through (x, y). */
export interface Eyelid {
  x: number;
  y: number;
  slope: number;
  bend: number;
}

export interface Eyelids {
  upper: Eyelid;
  lower: Eyelid;
}

/** The search covers this many iris radii each way from the centre. */
const HALF_WIDTH = 1.1;
const HALF_HEIGHT = 1.3;
const COLUMNS = 45;
const ROWS = 105;
const SLOPES = [-0.3, -0.225, -0.15, -0.075, 0, 0.075, 0.15, 0.225, 0.3];
const BENDS = [0.04, 0.1, 0.16, 0.22, 0.28, 0.35];

/** With no arc of this mean strength, the lid is taken to be clear of the iris. */
const FAINTEST = 0.12;

export function heightAt({ x, y, slope, bend }: Eyelid, at: number): number {
  return y + (slope + bend * (at - x)) * (at - x);
}

export function isBetween({ upper, lower }: Eyelids, x: number, y: number, gap: number): boolean {
  return y > heightAt(upper, x) + gap && y < heightAt(lower, x) - gap;
}

/** The strongest arcs above and below the pupil's centre. A lid clear of the iris masks nothing. */
export function findEyelids(image: GreyImage, pupil: Contour, limbus: Contour): Eyelids {
  const { radius } = limbus;
  const across = Array.from(
    { length: COLUMNS },
    (_, at) => HALF_WIDTH * ((2 * at) / (COLUMNS - 1) - 1),
  );
  const columns = across.map((offset): [Point, Point] => [
    [limbus.x + offset * radius, limbus.y - HALF_HEIGHT * radius],
    [limbus.x + offset * radius, limbus.y + HALF_HEIGHT * radius],
  ]);
  const patch = sampleColumns(image, columns, ROWS);
  const edges = filterColumns(patch, stepDetector(1.2)).values;
  for (let at = 0; at < edges.length; at++) {
    const [x, y] = along(columns[at % COLUMNS], Math.floor(at / COLUMNS) / (ROWS - 1));
    const onPupil = distanceOutside(pupil, x, y) < 0.07 * radius;
    edges[at] = onPupil ? 0 : edges[at] / (Math.abs(edges[at]) + 0.15 * (patch.values[at] + 20));
  }

  const rowsPerRadius = (ROWS - 1) / (2 * HALF_HEIGHT);
  const strongestArc = (side: 1 | -1): Eyelid => {
    // The lower lid hardly ever reaches the pupil; the upper often does.
    const nearest = side < 0 ? 0.1 : Math.max(0.45, (pupil.y + pupil.radius - limbus.y) / radius);
    let best = { strength: FAINTEST * COLUMNS, apex: side < 0 ? 0 : ROWS, slope: 0, bend: 0 };
    for (const slope of SLOPES) {
      for (const bend of BENDS) {
        const drops = across.map((x) => Math.round((slope - side * bend * x) * x * rowsPerRadius));
        for (let distance = Math.round(nearest * rowsPerRadius); distance < ROWS / 2; distance++) {
          const apex = (ROWS - 1) / 2 + side * distance;
          let sum = 0;
          for (let column = 0; column < COLUMNS; column++) {
            const row = apex + drops[column];
            if (row >= 0 && row < ROWS) sum += edges[row * COLUMNS + column];
          }
          // Light below dark is the foot of the lashes; the opposite may be only their top.
          const strength = side === -1 ? Math.max(sum, -0.4 * sum) : Math.abs(sum);
          if (strength > best.strength) best = { strength, apex, slope, bend };
        }
      }
    }
    return {
      x: limbus.x,
      y: limbus.y + (best.apex / rowsPerRadius - HALF_HEIGHT) * radius,
      slope: best.slope,
      bend: (-side * best.bend) / radius,
    };
  };
  return { upper: strongestArc(-1), lower: strongestArc(1) };
}
