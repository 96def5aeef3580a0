import { mix, type Point, type Segment } from './plane.ts';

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

export const TURN = 2 * Math.PI;

export function contourOf({ x, y, radius }: Circle): Contour {
  return { x, y, radius, ripples: [] };
}

function radiusTowards({ radius, ripples }: Contour, cos: number, sin: number): number {
  let real = cos;
  let imaginary = sin;
  let sum = radius;
  for (let at = 0; at < ripples.length; at += 2) {
    const turned = real * cos - imaginary * sin;
    imaginary = imaginary * cos + real * sin;
    real = turned;
    sum += ripples[at] * real + ripples[at + 1] * imaginary;
  }
  return sum;
}

/** Angles run clockwise on the screen, from three o'clock. */
export function pointAt(contour: Contour, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const radius = radiusTowards(contour, cos, sin);
  return [contour.x + radius * cos, contour.y + radius * sin];
}

/** Rays at equal angles that cross the contour, between two multiples of its radius. */
export function raysAcross(
  contour: Contour,
  count: number,
  inner: number,
  outer: number,
): Segment[] {
  const centre: Point = [contour.x, contour.y];
  return Array.from({ length: count }, (_, ray) => {
    const spoke = [centre, pointAt(contour, (TURN * ray) / count)] as const;
    return [along(spoke, inner), along(spoke, outer)];
  });
}

export function along(segment: Segment, share: number): Point {
  return [mix(segment[0][0], segment[1][0], share), mix(segment[0][1], segment[1][1], share)];
}

export function distanceOutside(contour: Contour, x: number, y: number): number {
  const dx = x - contour.x;
  const dy = y - contour.y;
  const distance = Math.sqrt(dx * dx + dy * dy) || 1;
  return distance - radiusTowards(contour, dx / distance, dy / distance);
}

/** Pupils are this far from round by nature. */
const NATURAL_OVALNESS = 0.025;

/** The part of a pupil's ellipticity that is put down to a turned eye. */
export function foreshortening(pupil: Contour): Point {
  const [stretch, shear] = ellipticity(pupil);
  const share = 1 - NATURAL_OVALNESS / Math.max(Math.hypot(stretch, shear), NATURAL_OVALNESS);
  return [stretch * share, shear * share];
}

/** The second harmonic, as shares of the radius: the stretch along x, and along the diagonal. */
export function ellipticity({ radius, ripples: [stretch = 0, shear = 0] }: Contour): Point {
  return [stretch / radius, shear / radius];
}
