import type { GreyImage } from '../../../shared/capture.ts';
import { along, type Contour, raysAcross, TURN } from './contour.ts';
import { followEdge } from './edge-path.ts';
import { type Eyelids, isBetween } from './eyelids.ts';
import { fitContour, support } from './fit-contour.ts';
import {
  filterColumns,
  filterRows,
  gaussian,
  type Plane,
  sampleColumns,
  stepDetector,
} from './plane.ts';

/** The iris is between these multiples of the pupil's radius. */
const NARROWEST = 1.25;
const WIDEST = 6;
const RAYS = 64;
/** Each row of the search is this much further out than the last, as a logarithm. */
const GROWTH = 0.02;
/** The two centres are at most this many rows apart, across and up or down. */
const OFFSET_ACROSS = 9;
const OFFSET_DOWN = 6;
const FIT = { stiffness: [0.06, 0.6], tolerance: 0.06 };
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
  const shape = { ...pupil, ripples: pupil.ripples.slice(0, 2).map((ripple) => ripple * 0.75) };
  const edges = edgesAround(image, shape);
  const sizes = edges.height - 2 * PADDING;
  let best = { strength: -Infinity, size: 0, across: 0, down: 0 };
  const sides = [new Float32Array(sizes), new Float32Array(sizes)];
  for (let across = -OFFSET_ACROSS; across <= OFFSET_ACROSS; across++) {
    for (let down = -OFFSET_DOWN; down <= OFFSET_DOWN; down += 2) {
      for (const side of sides) side.fill(0);
      for (const { ray, cos, sin } of FLANKS) {
        const side = sides[cos > 0 ? 0 : 1];
        const start = (PADDING + Math.round(across * cos + down * sin)) * RAYS + ray;
        for (let size = 0; size < sizes; size++) side[size] += edges.values[start + size * RAYS];
      }
      const centred = 1 - 0.002 * across ** 2 - 0.008 * down ** 2;
      for (let size = 0; size < sizes; size++) {
        const [right, left] = [sides[0][size], sides[1][size]];
        // The collarette is a bright ring close to the pupil, where the limbus seldom is.
        const likely = centred * Math.min(1, 0.5 + size * 0.04);
        const strength = likely * (right + left + Math.min(right, left));
        if (strength > best.strength) best = { strength, size, across, down };
      }
    }
  }
  const scale = NARROWEST * Math.exp(GROWTH * best.size);
  const radius = pupil.radius * scale;
  return {
    x: pupil.x + best.across * GROWTH * radius,
    y: pupil.y + best.down * GROWTH * radius,
    radius,
    ripples: shape.ripples.map((ripple) => ripple * scale),
  };
}

const PADDING = Math.ceil(Math.hypot(OFFSET_ACROSS, OFFSET_DOWN));

/** The rays that lids seldom cover. */
const FLANKS = Array.from({ length: RAYS }, (_, ray) => ({
  ray,
  cos: Math.cos((TURN * ray) / RAYS),
  sin: Math.sin((TURN * ray) / RAYS),
})).filter(({ sin }) => sin > -0.5 && sin < 0.8);

/** Outward steps in brightness, on rows whose radii grow geometrically. */
function edgesAround(image: GreyImage, pupil: Contour): Plane {
  const height = Math.ceil(Math.log(WIDEST / NARROWEST) / GROWTH) + 2 * PADDING;
  const scaleOf = (row: number): number =>
    Math.max(NARROWEST * Math.exp(GROWTH * (row - PADDING)), 1.15);
  const [inner, outer, steps] = [scaleOf(0), scaleOf(height - 1), 256];
  const even = filterRows(
    sampleColumns(image, raysAcross(pupil, 2 * RAYS, inner, outer), steps),
    gaussian(1),
  );
  const values = new Float32Array(RAYS * height);
  for (let row = 0; row < height; row++) {
    const source = Math.round(((scaleOf(row) - inner) / (outer - inner)) * (steps - 1));
    for (let ray = 0; ray < RAYS; ray++) {
      values[row * RAYS + ray] = even.values[(source * RAYS + ray) * 2];
    }
  }
  return softenedSteps({ width: RAYS, height, values }, 1.5);
}

/** A long faint edge must beat a short strong one, such as a lash: steps level off towards 1. */
function softenedSteps(polar: Plane, sigma: number): Plane {
  const edges = filterColumns(polar, stepDetector(sigma));
  const { values } = edges;
  for (let at = 0; at < values.length; at++) {
    values[at] /= Math.abs(values[at]) + 0.15 * (polar.values[at] + 20);
  }
  return edges;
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
  const contour = fitContour(located, points, {
    ...FIT,
    anchor: { x: pupil.x, y: pupil.y, weight: CONCENTRIC },
  });
  return { contour, support: support(contour, points) };
}
