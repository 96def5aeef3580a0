import { clamp, createPlane, filter, gaussian, type Plane, roughQuantile } from './plane.ts';
import { workspace } from './workspace.ts';

/** One side of a finger that lies from left to right. */
export interface Edge {
  /** Its row in each column. */
  rows: Float32Array;
  /** The typical relative change of brightness across it, for each pixel. */
  strength: number;
  /** False where the image's border stands in for an edge that is out of view. */
  seen: boolean;
}

export interface Outline {
  top: Edge;
  bottom: Edge;
}

const SLOPE_SIGMA = 1.2;
/** Keeps the noise of a black background from counting as contrast. */
const DARK_LEVEL = 30;
const MOVE_PENALTY = 0.1;
/** How far in from its own side an edge may lie, as a share of the image's height. */
const REACH = 0.58;
/** A real edge is this many times steeper than the skin between the edges. */
const MIN_PROMINENCE = 4;
const BORDER_PROMINENCE = 2;
/** Side lighting leaves a bright rim, at most this share of the image's height, inside an edge. */
const RIM = 0.08;
const SMOOTHING_SIGMA = 5;

export function findOutline(image: Plane): Outline {
  const slopes = relativeSlopes(image);
  const { width, height, values } = slopes;
  const middle = values.subarray(
    width * Math.round(0.35 * height),
    width * Math.round(0.65 * height),
  );
  const texture = Math.max((roughQuantile(middle, 0.8) - roughQuantile(middle, 0.2)) / 2, 1e-3);
  return { top: findEdge(slopes, 'top', texture), bottom: findEdge(slopes, 'bottom', texture) };
}

function relativeSlopes(image: Plane): Plane {
  const smooth = gaussian(SLOPE_SIGMA);
  const slopes = filter(image, smooth, gaussian(SLOPE_SIGMA, 1));
  const levels = filter(image, smooth, smooth).values;
  for (let at = 0; at < levels.length; at++) slopes.values[at] /= levels[at] + DARK_LEVEL;
  return slopes;
}

/**
 * The background may be darker or brighter than the finger, and may hold bars and frames of either
 * kind. Of the best edge of each kind, the finger's is the one nearer the middle.
 */
function findEdge(slopes: Plane, side: 'top' | 'bottom', texture: number): Edge {
  const { width, height } = slopes;
  const onDark = trace(slopes, side, 1, texture);
  const onBright = trace(slopes, side, -1, texture);
  const inside = roughQuantile(
    onBright.depths.map((depth, x) => depth - onDark.depths[x]),
    0.25,
  );
  const clear = (path: Path): boolean => path.strength > MIN_PROMINENCE * texture;
  const brightWins = clear(onDark)
    ? inside > RIM * height && onBright.strength > 0.5 * onDark.strength && clear(onBright)
    : clear(onBright);
  const path = brightWins ? onBright : onDark;
  const seen = clear(path);
  const depths = createPlane(width, 1);
  if (seen) depths.values.set(path.depths);
  const rows = filter(depths, gaussian(SMOOTHING_SIGMA), Float32Array.of(1)).values;
  if (side === 'bottom') rows.forEach((depth, x) => (rows[x] = height - 1 - depth));
  return { rows, strength: path.strength, seen };
}

interface Path {
  /** Pixels from the image's border, in each column. */
  depths: Float32Array;
  strength: number;
}

/** The path along which brightness most steadily rises (1) or falls (-1) towards the middle. */
function trace(
  { width, height, values }: Plane,
  side: 'top' | 'bottom',
  polarity: 1 | -1,
  texture: number,
): Path {
  const reach = Math.round(REACH * height);
  const [origin, step, sign] =
    side === 'top' ? [0, width, polarity] : [(height - 1) * width, -width, -polarity];
  const totals = createPlane(reach, width).values;
  for (let x = 0; x < width; x++) {
    // A finger that leaves the frame is followed along the border.
    totals[x * reach] = Math.sqrt(BORDER_PROMINENCE * texture);
    for (let depth = 1; depth < reach; depth++) {
      const slope = sign * values[origin + depth * step + x];
      // The root favours a long faint edge over a short glaring one.
      totals[x * reach + depth] = Math.sqrt((slope + Math.abs(slope)) / 2);
    }
  }
  workspace().exports.accumulatePaths(totals.byteOffset, reach, width, MOVE_PENALTY);

  const depths = createPlane(width, 1).values;
  const strengths = createPlane(width, 1).values;
  const last = totals.subarray((width - 1) * reach);
  let depth = last.indexOf(Math.max(...last));
  for (let x = width - 1; x >= 0; x--) {
    const from = depth;
    let best = totals[x * reach + from];
    for (let move = -1; move <= 1; move += 2) {
      const next = clamp(from + move, 0, reach - 1);
      const total = totals[x * reach + next] - MOVE_PENALTY;
      if (total > best) [best, depth] = [total, next];
    }
    depths[x] = depth;
    strengths[x] = sign * values[origin + depth * step + x];
  }
  return { depths, strength: roughQuantile(strengths, 0.5) };
}
