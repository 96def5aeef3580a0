import { createPlane, filter, gaussian, type Plane, roughQuantile } from './plane.ts';
import type { Region } from './unwrap.ts';

/** About half a vein's width, in pixels of the unwrapped finger. */
export const VEIN_SIGMA = 2;
const CONTRAST_SIGMA = 4;
/** Skin with less than this share of the usual curvature is not raised to full contrast. */
const CONTRAST_FLOOR = 0.2;
/** What is this many times sharper than most of the skin is not a vein. */
const CLUTTER_RATIO = 5;
const CLUTTER_SIGMA = 3;
/** A neighbourhood with this share of clutter counts for nothing. */
const CLUTTER_SHARE = 0.25;

/** Second derivatives of log brightness. A dark line makes them positive across itself. */
export interface Curvature {
  xx: Plane;
  xy: Plane;
  yy: Plane;
  /** Their root mean square over all directions. */
  magnitude: Plane;
}

/** The lines of an unwrapped finger. */
export interface Veins {
  curvature: Curvature;
  /** The usual curvature around each pixel. Never 0. */
  contrast: Plane;
  /** From 1 for plain skin down to 0, where it is out of view or cluttered. */
  usable: Plane;
}

/** How much of a dark line runs each way at each pixel. */
export type Valleys = Record<'along' | 'across' | 'rising' | 'falling', Plane>;

export function curvatureAt(logs: Plane, sigma: number): Curvature {
  const [smooth, slope, bend] = ([0, 1, 2] as const).map((order) => gaussian(sigma, order));
  const [xx, xy, yy] = [
    filter(logs, bend, smooth),
    filter(logs, slope, slope),
    filter(logs, smooth, bend),
  ];
  const magnitude = createPlane(logs.width, logs.height);
  for (let at = 0; at < magnitude.values.length; at++) {
    const a = xx.values[at];
    const b = xy.values[at];
    const c = yy.values[at];
    magnitude.values[at] = Math.sqrt((3 * (a * a + c * c) + 2 * a * c + 4 * b * b) / 8);
  }
  return { xx, xy, yy, magnitude };
}

export function findVeins({ logs, visible }: Region): Veins {
  const curvature = curvatureAt(logs, VEIN_SIGMA);
  const { magnitude } = curvature;
  const floor = CONTRAST_FLOOR * roughQuantile(magnitude.values, 0.5) + 1e-6;
  const contrast = filter(magnitude, gaussian(CONTRAST_SIGMA), gaussian(CONTRAST_SIGMA));
  for (let at = 0; at < contrast.values.length; at++) contrast.values[at] += floor;
  return { curvature, contrast, usable: withoutClutter(visible, curvature) };
}

/** Evens out the contrast, so that faint veins count as much as bold ones, and drops ridges. */
export function toValleys({ curvature, contrast }: Veins): Valleys {
  const [xx, xy, yy] = [curvature.xx.values, curvature.xy.values, curvature.yy.values];
  const valley = (ofXx: number, ofXy: number, ofYy: number): Plane => {
    const map = createPlane(contrast.width, contrast.height);
    for (let at = 0; at < xx.length; at++) {
      const bend = ofXx * xx[at] + ofXy * xy[at] + ofYy * yy[at];
      map.values[at] = (bend + Math.abs(bend)) / contrast.values[at];
    }
    return map;
  };
  return {
    along: valley(0, 0, 1),
    across: valley(1, 0, 0),
    rising: valley(0.5, 1, 0.5),
    falling: valley(0.5, -1, 0.5),
  };
}

/** Hides the fingertip's outline, dirt and glints, which different fingers on one sensor share. */
function withoutClutter(visible: Plane, { magnitude }: Curvature): Plane {
  const limit = CLUTTER_RATIO * roughQuantile(magnitude.values, 0.6);
  const clutter = createPlane(visible.width, visible.height);
  for (let at = 0; at < clutter.values.length; at++)
    clutter.values[at] = magnitude.values[at] > limit ? 1 : 0;
  const weights = filter(clutter, gaussian(CLUTTER_SIGMA), gaussian(CLUTTER_SIGMA));
  for (let at = 0; at < weights.values.length; at++) {
    weights.values[at] = visible.values[at] * Math.max(1 - weights.values[at] / CLUTTER_SHARE, 0);
  }
  return weights;
}
