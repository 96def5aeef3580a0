import type { GreyImage } from '../../../shared/capture.ts';
import { along, type Contour, foreshortening, raysAcross, TURN } from './contour.ts';
import { followEdge, softenedSteps } from './edge-path.ts';
import { type Eyelids, isBetween } from './eyelids.ts';
import { fitContour, support } from './fit-contour.ts';
import { filterRows, gaussian, type Plane, sampleColumns, sumsAlong } from './plane.ts';

/** The iris is between these multiples of the pupil's radius. */
const NARROWEST = 1.25;
const WIDEST = 6;
const RAYS = 64;
/** Each row of the search is this much further out than the last, as a logarithm. */
const GROWTH = 0.02;
/** The two centres are at most this many rows apart, across and up or down. */
const OFFSET_ACROSS = 9;
const OFFSET_DOWN = 6;
const PADDING = Math.ceil(Math.hypot(OFFSET_ACROSS, OFFSET_DOWN));

const ANGLES = Array.from({ length: RAYS }, (_, ray) => (TURN * ray) / RAYS);
/** The right and the left rays that lids seldom cover. */
const SIDES = [1, -1].map((side) =>
  Float32Array.from(ANGLES, (angle) =>
    Number(side * Math.cos(angle) > 0 && Math.sin(angle) > -0.5 && Math.sin(angle) < 0.8),
  ),
);
const OFFSETS = Array.from({ length: (2 * OFFSET_ACROSS + 1) * (OFFSET_DOWN + 1) }, (_, at) => ({
  across: Math.floor(at / (OFFSET_DOWN + 1)) - OFFSET_ACROSS,
  down: 2 * (at % (OFFSET_DOWN + 1)) - OFFSET_DOWN,
}));
/** Seen from the pupil's centre, a circle that is off centre is a cosine. */
const CURVES = OFFSETS.map(({ across, down }) =>
  ANGLES.map((angle) => PADDING + Math.round(across * Math.cos(angle) + down * Math.sin(angle))),
);

const FIT = { stiffness: [0.15, 1.5], tolerance: 0.06 };
const WIDE_TOLERANCE = 0.16;
/** The wider fit needs this many times the support of the near one. */
const FAR_MARGIN = 2;
/** Lids often leave only the sides bare, so the pupil has a say in where the centre is. */
const CONCENTRIC = 0.06;

/** The outer boundary of the iris. */
export interface Limbus {
  contour: Contour;
  /** The share of the contour that lies on a visible edge. */
  support: number;
}

/** The copy of the pupil's ellipse, grown and moved a little, with the best edge on both sides. */
export function locateLimbus(image: GreyImage, pupil: Contour): Contour {
  const shape = { ...pupil, ripples: foreshortening(pupil).map((share) => share * pupil.radius) };
  const edges = edgesAround(image, shape);
  const sizes = edges.height - 2 * PADDING;
  const [right, left] = SIDES.map((side) => sumsAlong(edges, CURVES, side, sizes).values);
  let best = { strength: -Infinity, size: 0, across: 0, down: 0 };
  OFFSETS.forEach(({ across, down }, offset) => {
    const centred = 1 - 0.002 * across ** 2 - 0.008 * down ** 2;
    for (let size = 0, at = offset * sizes; size < sizes; size++, at++) {
      // The collarette is a bright ring close to the pupil, where the limbus seldom is.
      const likely = centred * Math.min(1, 0.5 + size * 0.04);
      const strength = likely * (right[at] + left[at] + Math.min(right[at], left[at]));
      if (strength > best.strength) best = { strength, size, across, down };
    }
  });
  const scale = NARROWEST * Math.exp(GROWTH * best.size);
  const radius = pupil.radius * scale;
  return {
    x: pupil.x + best.across * GROWTH * radius,
    y: pupil.y + best.down * GROWTH * radius,
    radius,
    ripples: shape.ripples.map((ripple) => ripple * scale),
  };
}

/** Outward steps in brightness, on rows whose radii grow geometrically. */
function edgesAround(image: GreyImage, pupil: Contour): Plane {
  const height = Math.ceil(Math.log(WIDEST / NARROWEST) / GROWTH) + 2 * PADDING;
  const scaleOf = (row: number): number =>
    Math.max(NARROWEST * Math.exp(GROWTH * (row - PADDING)), 1.15);
  const [inner, outer, steps] = [scaleOf(0), scaleOf(height - 1), 256];
  const even = sampleColumns(image, raysAcross(pupil, RAYS, inner, outer), steps).values;
  const values = new Float32Array(RAYS * height);
  for (let row = 0; row < height; row++) {
    const source = Math.round(((scaleOf(row) - inner) / (outer - inner)) * (steps - 1));
    values.set(even.subarray(source * RAYS, (source + 1) * RAYS), row * RAYS);
  }
  return softenedSteps({ width: RAYS, height, values }, 1.5);
}

/** Lets the contour follow the edge wherever the lids leave it bare. */
export function traceLimbus(
  image: GreyImage,
  located: Contour,
  pupil: Contour,
  eyelids: Eyelids,
): Limbus {
  const [count, steps] = [128, 32];
  const rays = raysAcross(located, count, 0.84, 1.16);
  const edges = softenedSteps(filterRows(sampleColumns(image, rays, steps), gaussian(1)), 2.5);
  rays.forEach((ray, column) => {
    for (let row = 0; row < steps; row++) {
      const [x, y] = along(ray, row / (steps - 1));
      if (!isBetween(eyelids, x, y, 0.05 * located.radius)) edges.values[row * count + column] = 0;
    }
  });
  const points = followEdge(edges, rays, { moveCost: 0.1, clear: 0.3 });
  const anchor = { x: pupil.x, y: pupil.y, weight: CONCENTRIC };
  const settle = (start: Contour): Limbus => {
    const contour = fitContour(start, points, { ...FIT, anchor });
    return { contour, support: support(contour, points) };
  };
  // A lid can draw the first guess beyond the fit's reach, but a wider reach also finds false edges.
  const near = settle(located);
  const far = settle(fitContour(located, points, { ...FIT, anchor, tolerance: WIDE_TOLERANCE }));
  return far.support > FAR_MARGIN * near.support ? far : near;
}
