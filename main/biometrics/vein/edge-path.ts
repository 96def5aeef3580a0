import { clamp, createPlane, type Plane, roughQuantile, transpose } from './plane.ts';
import { workspace } from './workspace.ts';

export type Side = 'top' | 'bottom';
export type Background = 'dark' | 'bright';

/** A candidate for one side of a finger. Both arrays have an entry for each column. */
export interface EdgePath {
  side: Side;
  background: Background;
  /** Pixels from the border on its side. */
  depths: Float32Array;
  /** The relative change of brightness across it, for each pixel. */
  strengths: Float32Array;
  /** The median strength, where the path is clear of the border. */
  strength: number;
}

/** Gains level off above this slope, which favours a long faint edge over a short glaring one. */
const AMPLE_SLOPE = 0.03;
const MOVE_PENALTY = 0.7;
/** What an edge loses by lying beyond another: bars and frames do, a finger's side does not. */
const SHADOWING = 0.6;
const EDGE_PIXELS = 5;
/** A finger that leaves the frame is followed along the border, as if that were this steep. */
const BORDER_SLOPE = 0.006;
const MAX_ON_BORDER = 0.75;

/** The left-to-right path, at most `maxDepth` pixels in, that best parts a background from a finger. */
export function tracePath(
  { width, height, values }: Plane,
  side: Side,
  background: Background,
  maxDepth: number,
): EdgePath {
  const reach = Math.max(Math.round(maxDepth), 2);
  const [origin, step] = side === 'top' ? [0, width] : [(height - 1) * width, -width];
  const sign = (side === 'top') === (background === 'dark') ? 1 : -1;
  const depths = createPlane(width, 1).values;
  const kernel = workspace();
  kernel.scoped(() => {
    const gains = createPlane(width, reach);
    kernel.exports.edgeGains(
      gains.values.byteOffset,
      values.subarray(origin).byteOffset,
      step,
      width,
      reach,
      sign,
      AMPLE_SLOPE,
      SHADOWING,
      EDGE_PIXELS,
      BORDER_SLOPE,
    );
    bestPath(transpose(gains), depths);
  });

  const strengths = createPlane(width, 1).values;
  let onBorder = 0;
  depths.forEach((depth, x) => {
    if (depth > 1) strengths[x] = Math.max(sign * values[origin + depth * step + x], 0);
    else onBorder += 1 / width;
  });
  const strength = onBorder > MAX_ON_BORDER ? 0 : roughQuantile(strengths, (1 + onBorder) / 2);
  return { side, background, depths, strengths, strength };
}

/** Dynamic programming: the column to take in each row of `gains`, for the greatest total. */
function bestPath({ width, height, values }: Plane, path: Float32Array): void {
  workspace().exports.accumulatePaths(values.byteOffset, width, height, MOVE_PENALTY);
  const last = values.subarray((height - 1) * width);
  let column = last.indexOf(Math.max(...last));
  for (let row = height - 1; row >= 0; row--) {
    const from = column;
    let best = values[row * width + from];
    for (let move = -1; move <= 1; move += 2) {
      const next = clamp(from + move, 0, width - 1);
      const total = values[row * width + next] - MOVE_PENALTY;
      if (total <= best) continue;
      best = total;
      column = next;
    }
    path[row] = column;
  }
}
