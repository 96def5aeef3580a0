import type { GreyImage } from '../../../shared/capture.ts';
import {
  along,
  type Circle,
  type Contour,
  contourOf,
  type EdgePoint,
  fitContour,
  raysAcross,
  strongestPath,
  support,
} from './contour.ts';
import { findDarkDiscs, TONES } from './dark-discs.ts';
import { clamp, filterColumns, quantile, sampleColumns, stepDetector } from './plane.ts';
import type { Reflections } from './reflections.ts';

const CANDIDATES = 4;
const ROUND = { stiffness: [0.1], tolerance: 0.12 };
const FREE = { stiffness: [0.01, 0.04, 0.08, 0.15], tolerance: 0.07 };

export interface Pupil {
  contour: Contour;
  /** The share of the contour that lies on a visible edge. */
  support: number;
  /** The grey levels inside it and just outside. */
  grey: number;
  surroundingGrey: number;
}

/** Traces the darkest round things in the image, and keeps the one most like a pupil. */
export function findPupil(image: GreyImage, reflections: Reflections): Pupil | null {
  let best: Pupil | null = null;
  for (const disc of findDarkDiscs(image, CANDIDATES)) {
    const pupil = traceRoughly(reflections.filled, disc);
    if (likeness(pupil) > (best ? likeness(best) : 0)) best = pupil;
  }
  if (!best) return null;
  const points = edgePoints(reflections.filled, best, 128, 0.25).map((point) =>
    reflections.mask.pixels[Math.round(point.y) * image.width + Math.round(point.x)]
      ? { ...point, weight: 0 }
      : point,
  );
  const contour = fitContour(best.contour, points, FREE);
  return { ...best, contour, support: support(contour, points, FREE.tolerance) };
}

function likeness({ support, grey, surroundingGrey }: Pupil): number {
  return support ** 2 * (TONES[Math.round(surroundingGrey)] - TONES[Math.round(grey)]);
}

function traceRoughly(image: GreyImage, disc: Circle): Pupil {
  const start = contourOf(disc);
  const points = edgePoints(image, { contour: start, ...greysAround(image, start) }, 48, 0.45);
  const circle = fitContour(start, points, { stiffness: [], tolerance: 0.25 });
  const contour = fitContour(circle, points, ROUND);
  return { contour, support: support(contour, points, 0.08), ...greysAround(image, contour) };
}

function greysAround(image: GreyImage, contour: Contour): Pick<Pupil, 'grey' | 'surroundingGrey'> {
  const median = (inner: number, outer: number): number =>
    quantile(sampleColumns(image, raysAcross(contour, 24, inner, outer), 4).values, 0.5);
  return { grey: median(0.6, 0.85), surroundingGrey: median(1.15, 1.4) };
}

/** Where each ray steps up from the pupil's grey, within `reach` of the radius either way. */
function edgePoints(
  image: GreyImage,
  { contour, grey, surroundingGrey }: Omit<Pupil, 'support'>,
  count: number,
  reach: number,
): EdgePoint[] {
  const steps = 40;
  const rays = raysAcross(contour, count, 1 - reach, 1 + reach);
  const polar = sampleColumns(image, rays, steps);
  // Flattening what is brighter than the iris keeps lids and bright texture from drawing the path.
  const range = Math.max(surroundingGrey - grey, 4);
  for (let at = 0; at < polar.values.length; at++) {
    polar.values[at] = clamp((polar.values[at] - grey) / range, 0, 0.8);
  }
  const stepPixels = (2 * reach * contour.radius) / steps;
  const edges = filterColumns(polar, stepDetector(clamp(1.2 / stepPixels, 1.5, 4)));
  return strongestPath(edges, 0.05).map((row, ray) => {
    const [x, y] = along(rays[ray], row / (steps - 1));
    return { x, y, weight: clamp(edges.values[row * count + ray] / 0.45, 0, 1) };
  });
}
