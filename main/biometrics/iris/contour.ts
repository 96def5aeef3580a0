import type { Plane, Point } from './plane.ts';

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** A closed curve: a circle whose radius varies with the angle. */
export interface Contour extends Circle {
  /** The cosine and sine amplitudes, in pixels, of the second harmonic, the third and so on. */
  ripples: number[];
}

export interface EdgePoint {
  x: number;
  y: number;
  /** From 0 to 1: how far to trust it. */
  weight: number;
}

export const TURN = 2 * Math.PI;

export function contourOf({ x, y, radius }: Circle): Contour {
  return { x, y, radius, ripples: [] };
}

/** The cosine and sine of the angle, of twice the angle and so on, given the first two. */
function harmonics(cos: number, sin: number, count: number): number[] {
  const terms = [cos, sin];
  for (let at = 2; at < count; at += 2) {
    terms.push(
      terms[at - 2] * cos - terms[at - 1] * sin,
      terms[at - 1] * cos + terms[at - 2] * sin,
    );
  }
  return terms;
}

function radiusTowards({ radius, ripples }: Contour, cos: number, sin: number): number {
  let [real, imaginary, sum] = [cos, sin, radius];
  for (let at = 0; at < ripples.length; at += 2) {
    const turned = real * cos - imaginary * sin;
    imaginary = imaginary * cos + real * sin;
    real = turned;
    sum += ripples[at] * real + ripples[at + 1] * imaginary;
  }
  return sum;
}

/** Angles run clockwise on the screen, from three o'clock. */
export function pointAt(contour: Contour, angle: number, scale = 1): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const radius = scale * radiusTowards(contour, cos, sin);
  return [contour.x + radius * cos, contour.y + radius * sin];
}

/** Rays at equal angles that cross the contour, between two multiples of its radius. */
export function raysAcross(
  contour: Contour,
  count: number,
  inner: number,
  outer: number,
): [Point, Point][] {
  return Array.from({ length: count }, (_, ray) => [
    pointAt(contour, (TURN * ray) / count, inner),
    pointAt(contour, (TURN * ray) / count, outer),
  ]);
}

export function along([from, to]: readonly [Point, Point], share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * The row, for each column, of the ring-shaped path that gathers the most strength, found by
 * dynamic programming. It moves one row a column at most, at a cost.
 */
export function strongestPath({ width, height, values }: Plane, moveCost: number): number[] {
  // Running a quarter turn past both ends makes them meet without trying every start.
  const overlap = width >> 2;
  const length = width + 2 * overlap;
  const moves = new Int8Array(length * height);
  let totals = new Float32Array(height);
  let next = new Float32Array(height);
  for (let step = 0; step < length; step++) {
    const column = (step + width - overlap) % width;
    for (let row = 0; row < height; row++) {
      let best = totals[row];
      if (row > 0 && totals[row - 1] - moveCost > best) {
        best = totals[row - 1] - moveCost;
        moves[step * height + row] = -1;
      }
      if (row + 1 < height && totals[row + 1] - moveCost > best) {
        best = totals[row + 1] - moveCost;
        moves[step * height + row] = 1;
      }
      next[row] = best + values[row * width + column];
    }
    [totals, next] = [next, totals];
  }
  const path = new Array<number>(length).fill(0);
  let row = Math.max(totals.indexOf(Math.max(...totals)), 0);
  for (let step = length - 1; step >= 0; step--) {
    path[step] = row;
    row += moves[step * height + row];
  }
  return path.slice(overlap, overlap + width);
}

export interface Fit {
  /** What each harmonic from the second on costs, against a whole ring of trusted points. */
  stiffness: readonly number[];
  /** Points further from the curve than this share of its radius are ignored. */
  tolerance: number;
}

const FIT_ROUNDS = 5;
/** Keeps the centre and radius where they were when few points are trusted. */
const DAMPING = 0.002;

/** Moves a contour onto edge points by least squares with Tukey's weights. */
export function fitContour(start: Contour, points: readonly EdgePoint[], fit: Fit): Contour {
  const penalties = [DAMPING, DAMPING, DAMPING, ...fit.stiffness.flatMap((cost) => [cost, cost])];
  const size = penalties.length;
  const expected = penalties.slice(3).map((_, at) => start.ripples[at] ?? 0);
  let contour = { ...start, ripples: expected };
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const equations = penalties.map((penalty, at) => {
      const equation = new Float64Array(size + 1);
      equation[at] = penalty * points.length;
      if (at >= 3) equation[size] = equation[at] * (expected[at - 3] - contour.ripples[at - 3]);
      return equation;
    });
    for (const point of points) {
      const [dx, dy] = [point.x - contour.x, point.y - contour.y];
      const distance = Math.sqrt(dx * dx + dy * dy) || 1;
      const miss = distance - radiusTowards(contour, dx / distance, dy / distance);
      const weight = point.weight * tukey(miss / (fit.tolerance * start.radius));
      if (weight === 0) continue;
      const terms = [1, ...harmonics(dx / distance, dy / distance, size - 1), miss];
      for (let row = 0; row < size; row++) {
        for (let at = 0; at <= size; at++) equations[row][at] += weight * terms[row] * terms[at];
      }
    }
    const [radius, x, y, ...ripples] = solve(equations);
    contour = {
      x: contour.x + x,
      y: contour.y + y,
      radius: contour.radius + radius,
      ripples: contour.ripples.map((ripple, at) => ripple + ripples[at]),
    };
  }
  return contour;
}

/** The weight of the points that lie on the contour, as a share of a whole trusted ring. */
export function support(contour: Contour, points: readonly EdgePoint[], tolerance: number): number {
  let sum = 0;
  for (const { x, y, weight } of points) {
    sum += weight * tukey(distanceOutside(contour, x, y) / (tolerance * contour.radius));
  }
  return sum / points.length;
}

export function distanceOutside(contour: Contour, x: number, y: number): number {
  const dx = x - contour.x;
  const dy = y - contour.y;
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  return distance - radiusTowards(contour, dx / distance, dy / distance);
}

function tukey(miss: number): number {
  return Math.abs(miss) < 1 ? (1 - miss * miss) ** 2 : 0;
}

/** Gauss-Jordan on an augmented matrix, in place. It is positive definite, so needs no pivoting. */
function solve(equations: Float64Array[]): number[] {
  equations.forEach((pivot, at) => {
    for (const equation of equations) {
      if (equation === pivot) continue;
      const factor = equation[at] / pivot[at];
      for (let term = at; term < pivot.length; term++) equation[term] -= factor * pivot[term];
    }
  });
  return equations.map((equation, at) => equation[equations.length] / equation[at]);
}
