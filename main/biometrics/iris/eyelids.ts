import type { GreyImage } from '../../../shared/capture.ts';
import { type Contour, distanceOutside } from './contour.ts';
import { softenedSteps } from './edge-path.ts';
import { mix, type Point, sampleColumns, sumsAlong } from './plane.ts';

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
const ARCS = SLOPES.flatMap((slope) => BENDS.map((bend) => ({ slope, bend })));
const MIDDLE = (ROWS - 1) / 2;
const EVENLY = new Float32Array(COLUMNS).fill(1 / COLUMNS);
/** The pupil's own edge, up to this share of the iris's radius from it, is no lid. */
const PUPIL_GAP = 0.07;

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
  const edges = softenedSteps(sampleColumns(image, columns, ROWS), 1.2);
  columns.forEach(([[x, top], [, bottom]], column) => {
    if (Math.abs(x - pupil.x) > 1.5 * pupil.radius + PUPIL_GAP * radius) return;
    for (let row = 0; row < ROWS; row++) {
      const gap = distanceOutside(pupil, x, mix(top, bottom, row / (ROWS - 1)));
      if (gap < PUPIL_GAP * radius) edges.values[row * COLUMNS + column] = 0;
    }
  });

  const rowsPerRadius = (ROWS - 1) / (2 * HALF_HEIGHT);
  const strongestArc = (side: 1 | -1): Eyelid => {
    // The lower lid hardly ever reaches the pupil; the upper often does.
    const nearest = side < 0 ? 0.1 : Math.max(0.45, (pupil.y + pupil.radius - limbus.y) / radius);
    const first = Math.round(nearest * rowsPerRadius);
    const steps = Math.max(MIDDLE + 1 - first, 0);
    const top = side < 0 ? 0 : MIDDLE + first;
    const curves = ARCS.map(({ slope, bend }) =>
      across.map((x) => top + Math.round((slope - side * bend * x) * x * rowsPerRadius)),
    );
    const sums = sumsAlong(edges, curves, EVENLY, steps).values;
    let best = { strength: FAINTEST, apex: side < 0 ? 0 : ROWS, slope: 0, bend: 0 };
    for (let at = 0; at < sums.length; at++) {
      // Light below dark is the foot of the lashes; the opposite may be only their top.
      const strength = Math.max(sums[at], (side < 0 ? -0.4 : -1) * sums[at]);
      if (strength > best.strength)
        best = { strength, apex: top + (at % steps), ...ARCS[Math.floor(at / steps)] };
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
