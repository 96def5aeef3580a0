import { type Contour, contourOf, distanceOutside } from './contour.ts';

export interface EdgePoint {
  x: number;
  y: number;
  /** From 0 to 1: how far to trust it. */
  weight: number;
}

export interface Fit {
  /** What changing each harmonic from the second on costs, against a whole ring of trusted points. */
  stiffness: readonly number[];
  /** Points further from the curve than this share of its radius are ignored. */
  tolerance: number;
  /** Draws the centre towards a point, as strongly as that share of a ring would. */
  anchor?: EdgePoint;
}

const ROUNDS = 4;
/** Keeps the centre and radius where they were when few points are trusted. */
const DAMPING = 0.002;
/** The unknowns are the radius, the centre's x and y, and then the ripples. */
const FIRST_RIPPLE = 3;

/** Moves a contour onto edge points by least squares with Tukey's weights. */
export function fitContour(start: Contour, points: readonly EdgePoint[], fit: Fit): Contour {
  const costs = fit.stiffness.flatMap((cost) => [cost, cost]);
  const expected = costs.map((_, at) => start.ripples[at] ?? 0);
  let contour: Contour = { x: start.x, y: start.y, radius: start.radius, ripples: expected };
  for (let round = 0; round < ROUNDS; round++) {
    const equations = normalEquations(contour, points, fit.tolerance * start.radius);
    const pull = (unknown: number, share: number, distance: number): void => {
      equations[unknown][unknown] += share * points.length;
      equations[unknown][equations.length] += share * points.length * distance;
    };
    for (let unknown = 0; unknown < FIRST_RIPPLE; unknown++) pull(unknown, DAMPING, 0);
    costs.forEach((cost, at) => pull(FIRST_RIPPLE + at, cost, expected[at] - contour.ripples[at]));
    if (fit.anchor) {
      pull(1, fit.anchor.weight, fit.anchor.x - contour.x);
      pull(2, fit.anchor.weight, fit.anchor.y - contour.y);
    }
    const moves = solve(equations);
    contour = {
      x: contour.x + moves[1],
      y: contour.y + moves[2],
      radius: contour.radius + moves[0],
      ripples: contour.ripples.map((ripple, at) => ripple + moves[FIRST_RIPPLE + at]),
    };
  }
  return contour;
}

/** An augmented matrix, whose solution is how far to move each unknown. */
function normalEquations(
  contour: Contour,
  points: readonly EdgePoint[],
  reach: number,
): number[][] {
  const size = FIRST_RIPPLE + contour.ripples.length;
  const terms = new Array<number>(size + 1).fill(0.5);
  const equations = terms.slice(1).map(() => terms.map(() => 0));
  for (const point of points) {
    const miss = distanceOutside(contour, point.x, point.y);
    const weight = point.weight * tukey(miss / reach);
    if (weight === 0) continue;
    const dx = point.x - contour.x;
    const dy = point.y - contour.y;
    const distance = Math.sqrt(dx * dx + dy * dy) || 1;
    terms[0] = 1;
    terms[1] = dx / distance;
    terms[2] = dy / distance;
    for (let at = FIRST_RIPPLE; at < size; at += 2) {
      terms[at] = terms[at - 2] * terms[1] - terms[at - 1] * terms[2];
      terms[at + 1] = terms[at - 1] * terms[1] + terms[at - 2] * terms[2];
    }
    terms[size] = miss;
    for (let row = 0; row < size; row++) {
      const equation = equations[row];
      for (let at = 0; at <= size; at++) equation[at] += weight * terms[row] * terms[at];
    }
  }
  return equations;
}

/** Gauss-Jordan, in place. The matrix is positive definite, so it needs no pivoting. */
function solve(equations: number[][]): number[] {
  equations.forEach((pivot, at) => {
    for (const equation of equations) {
      if (equation === pivot) continue;
      const factor = equation[at] / pivot[at];
      for (let term = at; term < pivot.length; term++) equation[term] -= factor * pivot[term];
    }
  });
  return equations.map((equation, at) => equation[equations.length] / equation[at]);
}

function tukey(miss: number): number {
  const inside = 1 - miss * miss;
  return inside > 0 ? inside * inside : 0;
}

/** Points count as lying on a contour up to this share of its radius away. */
const NEAR = 0.05;

/** The weight of the points that lie on the contour, as a share of a whole trusted ring. */
export function support(contour: Contour, points: readonly EdgePoint[]): number {
  let sum = 0;
  for (const { x, y, weight } of points) {
    sum += weight * tukey(distanceOutside(contour, x, y) / (NEAR * contour.radius));
  }
  return sum / points.length;
}

/** Of the circles through three of a ring's points, the one that most of the others lie on. */
export function consensusCircle(start: Contour, points: readonly EdgePoint[]): Contour {
  let best = { contour: start, share: support(start, points) };
  for (const gap of [points.length / 6, points.length / 4].map(Math.round)) {
    for (let first = 0; first < points.length; first += 2) {
      const [a, b, c] = [0, 1, 2].map((at) => points[(first + at * gap) % points.length]);
      const contour = circleThrough(a, b, c);
      const share =
        Math.abs(contour.radius / start.radius - 1) < 0.4 ? support(contour, points) : 0;
      if (share > best.share) best = { contour, share };
    }
  }
  return best.contour;
}

function circleThrough(a: EdgePoint, b: EdgePoint, c: EdgePoint): Contour {
  const [bx, by, cx, cy] = [b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y];
  const [toB, toC, area] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)];
  const [x, y] = [(cy * toB - by * toC) / area, (bx * toC - cx * toB) / area];
  return contourOf({ x: a.x + x, y: a.y + y, radius: Math.sqrt(x * x + y * y) });
}
