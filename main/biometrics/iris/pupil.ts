import type { GreyImage } from '../../../shared/capture.ts';
import { type Contour, contourOf, raysAcross, TURN } from './contour.ts';
import { findDarkDiscs, toneOf } from './dark-discs.ts';
import { followEdge } from './edge-path.ts';
import { consensusCircle, type EdgePoint, fitContour, support } from './fit-contour.ts';
import { withoutDarkLines } from './grey-filters.ts';
import { clamp, filterColumns, mean, quantile, sampleColumns, stepDetector } from './plane.ts';
import type { Reflections } from './reflections.ts';

const CANDIDATES = 4;
const ROUGH_RAYS = 48;
const FINE_RAYS = 128;
const ROUND = { stiffness: [0.1], tolerance: 0.06 };
const OVAL = [0.005];
const FREE = { stiffness: [0.025, 0.1, 0.2, 0.4], tolerance: 0.07 };
/** With this much support a contour is plainly right. */
const WHOLE_RING = 0.82;
/** Short of that, an ellipse needs this many times the support of a circle. */
const OVAL_MARGIN = 1.5;
/** Up to this share of the ring may lie under reflections at no cost to its support. */
const MOST_GLARE = 0.3;
/** Discs of a smaller radius, in pixels, are often knots of lashes. */
const SMALL = 18;

interface Greys {
  grey: number;
  surroundingGrey: number;
}

export interface Pupil extends Greys {
  contour: Contour;
  /** The share of the contour that lies on a visible edge. */
  support: number;
}

interface Candidate extends Pupil {
  likeness: number;
  /** Its grey, without reflections. */
  ground: number;
}

/** Traces the darkest round things in the image, and keeps the one most like a pupil. */
export function findPupil(image: GreyImage, reflections: Reflections): Pupil | null {
  const lashless = withoutDarkLines(reflections.filled, 2);
  const candidates = findDarkDiscs(lashless, CANDIDATES)
    .map((disc) => traceRoughly(lashless, reflections, contourOf(disc)))
    .sort((a, b) => b.likeness - a.likeness);
  if (!(candidates.length > 0 && candidates[0].likeness > 0)) return null;
  const best = candidates.find((inner) => isPupilOf(candidates[0], inner)) ?? candidates[0];

  const points = edgePoints(reflections.filled, best.contour, best, FINE_RAYS, 0.25);
  const glinting = points.filter(
    ({ x, y }) => reflections.mask.pixels[Math.round(y) * image.width + Math.round(x)],
  );
  for (const point of glinting) point.weight = 0;
  const contour = fitContour(best.contour, doubtingTop(points, 0.8), FREE);
  const excused = Math.min(glinting.length / points.length, MOST_GLARE);
  const { grey, surroundingGrey } = best;
  return { contour, support: support(contour, points) / (1 - excused), grey, surroundingGrey };
}

function toneStep(from: number, to: number): number {
  return toneOf(to) - toneOf(from);
}

/** A dark iris is a dark disc too, but has a darker one in its middle. */
function isPupilOf(outer: Candidate, inner: Candidate): boolean {
  const { x, y, radius } = outer.contour;
  const offset = Math.hypot(inner.contour.x - x, inner.contour.y - y);
  return (
    offset < 0.3 * radius &&
    offset + inner.contour.radius < 0.85 * radius &&
    inner.support > 0.7 * outer.support &&
    inner.likeness > 0.25 * outer.likeness &&
    toneStep(inner.ground, outer.ground) > 0.2
  );
}

function traceRoughly(
  image: GreyImage,
  { filled, ground, mask }: Reflections,
  start: Contour,
): Candidate {
  const { contour, share } = circleOrEllipse(image, start);
  // A ring of reflected lamps surrounds a dark disc too, and so do the gaps in a knot of lashes.
  const glare = mean(sampleColumns(mask, raysAcross(contour, 24, 1.1, 1.6), 4).values) / 255;
  const { grey, surroundingGrey } = greysAround(ground, contour);
  const size = Math.min(1, contour.radius / SMALL);
  const likeness = size * (share * (1 - glare)) ** 2 * toneStep(grey, surroundingGrey);
  return { contour, support: share, likeness, ground: grey, ...greysAround(filled, contour) };
}

/** A turned eye has an oval pupil, but lashes and lids make a round one look so: it takes proof. */
function circleOrEllipse(image: GreyImage, start: Contour): { contour: Contour; share: number } {
  const greys = greysAround(image, start);
  const points = edgePoints(image, start, greys, ROUGH_RAYS, 0.45);
  const trusted = doubtingTop(points, 0.85);
  const circle = fitContour(consensusCircle(start, trusted), trusted, ROUND);
  const round = { contour: circle, share: support(circle, trusted) };
  if (support(circle, points) > WHOLE_RING) return round;

  let ellipse = fitContour(start, points, { stiffness: OVAL, tolerance: 0.5 });
  const retraced = edgePoints(image, ellipse, greys, ROUGH_RAYS, 0.35);
  for (const tolerance of [0.2, 0.08]) {
    ellipse = fitContour(ellipse, retraced, { stiffness: OVAL, tolerance });
  }
  const oval = { contour: ellipse, share: support(ellipse, doubtingTop(retraced, 0.85)) };
  const margin = support(ellipse, retraced) > WHOLE_RING ? 1 : OVAL_MARGIN;
  return oval.share > margin * round.share ? oval : round;
}

/** The upper lid and its lashes make false edges at the top of the ring. */
function doubtingTop(points: readonly EdgePoint[], doubt: number): EdgePoint[] {
  return points.map(({ x, y, weight }, ray) => {
    const height = Math.max(0, -Math.sin((TURN * ray) / points.length));
    return { x, y, weight: weight * (1 - doubt * height) };
  });
}

function greysAround(image: GreyImage, contour: Contour): Greys {
  const ring = (inner: number, outer: number): Float32Array =>
    sampleColumns(image, raysAcross(contour, 24, inner, outer), 4).values;
  return { grey: quantile(ring(0.6, 0.85), 0.6), surroundingGrey: quantile(ring(1.15, 1.4), 0.5) };
}

/** Where each ray steps up from the pupil's grey, within `reach` of the radius either way. */
function edgePoints(
  image: GreyImage,
  contour: Contour,
  { grey, surroundingGrey }: Greys,
  count: number,
  reach: number,
): EdgePoint[] {
  const steps = 40;
  const rays = raysAcross(contour, count, 1 - reach, 1 + reach);
  const polar = sampleColumns(image, rays, steps);
  // Flattening what is as bright as the iris keeps lids and bright texture from drawing the path.
  const range = 0.75 * Math.max(surroundingGrey - grey, 4);
  const { values } = polar;
  for (let at = 0; at < values.length; at++) values[at] = clamp((values[at] - grey) / range, 0, 1);
  const stepPixels = (2 * reach * contour.radius) / steps;
  const edges = filterColumns(polar, stepDetector(clamp(1.2 / stepPixels, 1.5, 4)));
  const points = followEdge(edges, rays, { moveCost: 0.06, clear: 0.56 });
  for (const point of points) point.weight **= 2;
  return points;
}
