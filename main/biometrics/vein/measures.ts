import { type Curvature, curvatureAt, type Veins, VEIN_SIGMA } from './curvature.ts';
import { type EdgeMeasures, measureEdges } from './edge-measures.ts';
import { mayBeCropped } from './edges.ts';
import type { Finger } from './orientation.ts';
import { createPlane, type Plane, roughQuantile, shareAbove } from './plane.ts';
import { centreRows } from './pooling.ts';
import type { Region } from './unwrap.ts';

/** What the quality gate judges. Curvatures are of log brightness, in thousandths. */
export type Measures = EdgeMeasures & {
  /** 1 if the frame is long enough to be a region cut from inside a finger, or else 0. */
  cropped: number;
  /** The share of the unwrapped skin that is in the frame. */
  visible: number;
  /** The share of its middle that is also free of clutter. */
  usable: number;
  /** The skin's median grey. */
  brightness: number;
  /** The share of the skin that is as bright as its brightest part. */
  saturated: number;
  /** The skin's typical curvature. */
  texture: number;
  /** The curvature of the boldest lines. */
  veinContrast: number;
  /** How much of the curvature is lines that run lengthwise, but not dead straight as a lamp's do. */
  wander: number;
  /** How alike those lines are a twentieth of the frame apart. Noise lowers it, and blur raises it. */
  continuity: number;
  /** Curvature at a vein's scale against half that scale. Blur raises it. */
  smoothness: number;
  /** Curvature at a vein's scale against twice that scale. Noise raises it. */
  grain: number;
  /** The same at twice both scales. */
  coarseGrain: number;
  /** How dark the darkest round patch is, together with the boldest lines. A pupil raises it. */
  darkSpot: number;
};

const PER_THOUSAND = 1000;
/** This share of the rows at each side lies too near the edge to judge by. */
const SIDE_SHARE = 1 / 8;
const SATURATION_GREYS = 2;
const CONTINUITY_PIXELS = 8;
/** Keeps ratios finite on a flat image. */
const TINY = 1e-9;

export function measure(finger: Finger, region: Region, veins: Veins): Measures {
  const { curvature, usable } = veins;
  const [fine, coarse, broad] = [0.5, 2, 4].map((scale) =>
    curvatureAt(region.logs, scale * VEIN_SIGMA),
  );
  const [atHalf, texture, atTwice, atFourTimes] = [fine, curvature, coarse, broad].map(
    ({ magnitude }) => medianWhere(middle(magnitude), middle(usable)) + TINY,
  );
  const boldest = roughQuantile(middle(curvature.magnitude), 0.97);
  const greys = middle(region.greys);
  return {
    ...measureEdges(finger, texture),
    ...measureLines(veins),
    cropped: Number(mayBeCropped(finger.image)),
    visible: shareAbove(region.visible.values, 0.5),
    usable: shareAbove(middle(usable), 0.5),
    brightness: roughQuantile(greys, 0.5),
    saturated: shareAbove(greys, roughQuantile(greys, 0.99) - SATURATION_GREYS),
    texture: PER_THOUSAND * texture,
    veinContrast: PER_THOUSAND * boldest,
    smoothness: texture / atHalf,
    grain: texture / atTwice,
    coarseGrain: atTwice / atFourTimes,
    darkSpot: PER_THOUSAND * Math.sqrt(boldest * deepestBowl(coarse)),
  };
}

function middle({ values }: Plane): Float32Array {
  return values.subarray(SIDE_SHARE * values.length, (1 - SIDE_SHARE) * values.length);
}

function medianWhere(values: Float32Array, weights: Float32Array): number {
  const kept = createPlane(values.length, 1).values;
  let count = 0;
  for (let at = 0; at < values.length; at++) if (weights[at] > 0.5) kept[count++] = values[at];
  return count ? roughQuantile(kept.subarray(0, count), 0.5) : 0;
}

function measureLines({
  curvature: { yy },
  contrast,
  usable,
}: Veins): Pick<Measures, 'wander' | 'continuity'> {
  const lines = createPlane(yy.width, yy.height);
  for (let at = 0; at < yy.values.length; at++)
    lines.values[at] = yy.values[at] / contrast.values[at];
  centreRows(lines, usable);
  const [values, weights] = [middle(lines), middle(usable)];
  let [area, squares, products] = [TINY, TINY, 0];
  for (let at = 0; at < values.length; at++) {
    area += weights[at];
    squares += values[at] ** 2;
    if (at % yy.width >= CONTINUITY_PIXELS) products += values[at] * values[at - CONTINUITY_PIXELS];
  }
  return { wander: Math.sqrt(squares / area), continuity: products / squares };
}

/** The greatest curvature that any point has in every direction. A line has none along itself. */
function deepestBowl(curvature: Curvature): number {
  const [xx, xy, yy] = [curvature.xx, curvature.xy, curvature.yy].map(middle);
  let deepest = 0;
  for (let at = 0; at < xx.length; at++) {
    const spread = (xx[at] - yy[at]) / 2;
    const least = (xx[at] + yy[at]) / 2 - Math.sqrt(spread * spread + xy[at] * xy[at]);
    if (least > deepest) deepest = least;
  }
  return deepest;
}
