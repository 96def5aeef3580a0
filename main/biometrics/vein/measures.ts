import { type Curvature, curvatureAt, VEIN_SIGMA } from './curvature.ts';
import { type Edge, mayBeCropped } from './edges.ts';
import type { Finger } from './orientation.ts';
import { createPlane, interpolate, type Plane, roughQuantile } from './plane.ts';
import type { Region } from './unwrap.ts';

/** What the quality gate judges. Curvatures are of log brightness, in thousandths. */
export type Measures = {
  /** How many of the finger's two edges were seen. */
  edges: number;
  /** 1 if the frame is long enough to be a region cut from inside a finger, or else 0. */
  cropped: number;
  /** The stronger edge's slope, against `veinContrast`. */
  edgeDominance: number;
  /** The share of the finger's length along which the fainter edge is clear; 0 unless both were seen. */
  edgeClarity: number;
  /** The share of the sharper edge's rise that lies within two pixels of it; 1 with no edge. */
  edgeSharpness: number;
  /** 1 if that edge has a bright background, or else 0. */
  backlit: number;
  /** The share of the unwrapped skin that is in the frame. */
  visible: number;
  /** The skin's median grey. */
  brightness: number;
  /** The share of the skin that is as bright as its brightest part. */
  saturated: number;
  /** The curvature of the boldest lines. */
  veinContrast: number;
  /** Curvature at a vein's scale against twice that scale. Noise raises it. */
  grain: number;
  /** Curvature at a vein's scale against half that scale. Blur raises it. */
  smoothness: number;
  /** How dark the darkest round patch is, together with the boldest lines. A pupil raises it. */
  darkSpot: number;
};

const PER_THOUSAND = 1000;
/** This share of the rows at each side lies too near the edge to judge by. */
const SIDE_SHARE = 1 / 8;
const SATURATION_GREYS = 2;

export function measure(finger: Finger, region: Region, curvature: Curvature): Measures {
  const middle = ({ values }: Plane): Float32Array =>
    values.subarray(SIDE_SHARE * values.length, (1 - SIDE_SHARE) * values.length);
  const typical = ({ magnitude }: Curvature): number =>
    roughQuantile(middle(magnitude), 0.5) + 1e-9;
  const [fine, coarse] = [VEIN_SIGMA / 2, VEIN_SIGMA * 2].map((sigma) =>
    curvatureAt(region.logs, sigma),
  );
  const boldest = roughQuantile(middle(curvature.magnitude), 0.97) + 1e-9;
  const greys = middle(region.greys);
  const brightest = roughQuantile(greys, 0.99);
  const seen = [finger.top, finger.bottom].filter((edge) => edge.background);
  const sharpness = seen.map((edge) => sharpnessOf(finger.image, edge));
  const edgeSharpness = seen.length ? Math.max(...sharpness) : 1;
  return {
    edges: seen.length,
    cropped: Number(mayBeCropped(finger.image)),
    edgeDominance: Math.max(finger.top.strength, finger.bottom.strength) / boldest,
    edgeClarity:
      seen.length === 2 ? Math.min(...seen.map(({ clarity }) => shareAbove(clarity, 0.6))) : 0,
    edgeSharpness,
    backlit: Number(seen[sharpness.indexOf(edgeSharpness)]?.background === 'bright'),
    visible: shareAbove(region.visible.values, 0.5),
    brightness: roughQuantile(greys, 0.5),
    saturated: shareAbove(greys, brightest - SATURATION_GREYS),
    veinContrast: PER_THOUSAND * boldest,
    grain: typical(curvature) / typical(coarse),
    smoothness: typical(curvature) / typical(fine),
    darkSpot:
      PER_THOUSAND *
      Math.sqrt(boldest * deepestBowl(middle(coarse.xx), middle(coarse.xy), middle(coarse.yy))),
  };
}

function sharpnessOf(image: Plane, { rows }: Edge): number {
  const [near, ...far] = [2, 4, 8].map((reach) => {
    const rises = createPlane(rows.length, 1).values;
    rows.forEach(
      (y, x) =>
        (rises[x] = Math.abs(interpolate(image, x, y + reach) - interpolate(image, x, y - reach))),
    );
    return roughQuantile(rises, 0.5);
  });
  return near / Math.max(near, ...far, 1);
}

/** The greatest curvature that any point has in every direction. A line has none along itself. */
function deepestBowl(xx: Float32Array, xy: Float32Array, yy: Float32Array): number {
  let deepest = 0;
  for (let at = 0; at < xx.length; at++) {
    const spread = (xx[at] - yy[at]) / 2;
    const least = (xx[at] + yy[at]) / 2 - Math.sqrt(spread * spread + xy[at] * xy[at]);
    if (least > deepest) deepest = least;
  }
  return deepest;
}

function shareAbove(values: Float32Array, level: number): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > level) count++;
  return count / values.length;
}
