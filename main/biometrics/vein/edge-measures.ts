import type { Edge } from './edges.ts';
import type { Finger } from './orientation.ts';
import { createPlane, interpolate, type Plane, roughQuantile, shareAbove } from './plane.ts';

/** What the quality gate knows of a finger's outline. */
export type EdgeMeasures = {
  /** How many of the finger's two edges were seen. */
  edges: number;
  /** The stronger edge's slope, against the skin's typical curvature. */
  strongerEdge: number;
  /** The same for the other edge; 0 unless both were seen. */
  weakerEdge: number;
  /** The share of the finger's length along which the fainter edge is clear; 0 unless both were seen. */
  edgeClarity: number;
  /** The share of the sharper edge's rise that lies within two pixels of it; 1 with no edge. */
  edgeSharpness: number;
  /** 1 if that edge has a bright background, or else 0. */
  backlit: number;
};

const CLEAR_EDGE = 0.6;

export function measureEdges({ image, top, bottom }: Finger, skinCurvature: number): EdgeMeasures {
  const seen = [top, bottom].filter((edge) => edge.background);
  const sharpness = seen.map((edge) => sharpnessOf(image, edge));
  const edgeSharpness = seen.length ? Math.max(...sharpness) : 1;
  const clearShares = seen.map(({ clarity }) => shareAbove(clarity, CLEAR_EDGE));
  return {
    edges: seen.length,
    strongerEdge: Math.max(top.strength, bottom.strength) / skinCurvature,
    weakerEdge: Math.min(top.strength, bottom.strength) / skinCurvature,
    edgeClarity: seen.length === 2 ? Math.min(...clearShares) : 0,
    edgeSharpness,
    backlit: Number(seen[sharpness.indexOf(edgeSharpness)]?.background === 'bright'),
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
