import { type Background, type EdgePath, type Side, tracePath } from './edge-path.ts';
import { smoothPath } from './edge-smoothing.ts';
import { createPlane, interpolate, type Plane, roughQuantile } from './plane.ts';
import { sharpSlopes, textureOf } from './slopes.ts';

/** One side of a finger that lies from left to right. */
export interface Edge {
  /** Its row in each column, which is outside the image where the finger leaves it. */
  rows: Float32Array;
  /** From 1 down to 0 in the columns where it fades away. */
  clarity: Float32Array;
  /** The typical relative change of brightness across it, for each pixel. */
  strength: number;
  /** Null where the image's border stands in for an edge that is out of view. */
  background: Background | null;
}

export type Outline = Record<Side, Edge>;

const BACKGROUNDS = ['dark', 'bright'] as const;
/** How far in an edge is sought, as a share of the height. No edge is in reach of both kinds. */
const REACH = { dark: 0.55, bright: 0.45 };
/** The narrowest finger, as a share of the length in view. */
const MIN_WIDTH = 0.17;
/** An edge is this many times steeper than the skin or noise in the middle of the image. */
const MIN_PROMINENCE = 4.5;
/** In what may be a cropped region a path may be a vein, unless it is this steep or such a step. */
const SURE_PROMINENCE = 9;
const SURE_STEP = 1.7;
const CROPPED_ASPECT = 1.6;
/** No vein is this steep. */
const SURE_STRENGTH = 0.06;
/** Side lighting leaves a bright rim, at most this share of the image's height, inside an edge. */
const RIM = 0.08;
/** Light that passes beside the finger is at least this bright. */
const GLARE = 225;

export function mayBeCropped({ width, height }: Plane): boolean {
  return width >= CROPPED_ASPECT * height;
}

export function findOutline(image: Plane): Outline {
  const { width, height } = image;
  const slopes = sharpSlopes(image);
  const texture = textureOf(slopes);
  const isEdge = (path: EdgePath): boolean =>
    path.strength > MIN_PROMINENCE * texture &&
    (!mayBeCropped(image) ||
      path.strength > SURE_PROMINENCE * texture ||
      stepAcross(image, path) > SURE_STEP);

  const [top, bottom] = (['top', 'bottom'] as const).map((side): EdgePath | undefined => {
    const found = BACKGROUNDS.map((background) =>
      tracePath(slopes, side, background, REACH[background] * height),
    ).filter(isEdge);
    return found.length === 2 ? fingerOf(image, found[0], found[1]) : found[0];
  });
  const paths = { top, bottom };

  // A finger that lies off centre may have its second edge beyond the first search.
  const [anchor, other] =
    (top?.strength ?? 0) >= (bottom?.strength ?? 0) ? [top, bottom] : [bottom, top];
  if (anchor) {
    const room = height - roughQuantile(anchor.depths, 0.5) - MIN_WIDTH * width;
    if (!other || roughQuantile(other.depths, 0.5) > room) {
      const side = anchor.side === 'top' ? 'bottom' : 'top';
      paths[side] = [tracePath(slopes, side, anchor.background, room)].find(isEdge);
    }
  }
  return { top: toEdge(image, 'top', paths.top), bottom: toEdge(image, 'bottom', paths.bottom) };
}

/**
 * A background of either kind may hold bars and frames of the other. The finger's edge is the one
 * clearly nearer the middle unless it is much the weaker, and otherwise the stronger.
 */
function fingerOf(image: Plane, onDark: EdgePath, onBright: EdgePath): EdgePath {
  const inside =
    roughQuantile(
      onBright.depths.map((depth, x) => depth - onDark.depths[x]),
      0.5,
    ) / image.height;
  if (
    (inside > RIM || onDark.strength < SURE_STRENGTH) &&
    roughQuantile(greysBeside(image, onBright, -8), 0.25) > GLARE
  )
    return onBright;
  const needed = inside > RIM ? 0.5 : inside > -RIM ? 1.5 : 4;
  return onBright.strength > needed * onDark.strength ? onBright : onDark;
}

/** How many times brighter the side that should be brighter is, beyond the width of a vein. */
function stepAcross(image: Plane, path: EdgePath): number {
  const [outer, inner] = [greysBeside(image, path, -10), greysBeside(image, path, 10)];
  const ratio = roughQuantile(
    inner.map((grey, x) => (grey + 1) / (outer[x] + 1)),
    0.5,
  );
  return path.background === 'dark' ? ratio : 1 / ratio;
}

function greysBeside(image: Plane, { side, depths }: EdgePath, inwards: number): Float32Array {
  const greys = createPlane(image.width, 1).values;
  depths.forEach(
    (depth, x) => (greys[x] = interpolate(image, x, rowAt(image, side, depth + inwards))),
  );
  return greys;
}

function toEdge(image: Plane, side: Side, path: EdgePath | undefined): Edge {
  const { depths, clarity } = path
    ? smoothPath(path)
    : { depths: new Float32Array(image.width), clarity: new Float32Array(image.width).fill(1) };
  return {
    rows: depths.map((depth) => rowAt(image, side, depth)),
    clarity,
    strength: path?.strength ?? 0,
    background: path?.background ?? null,
  };
}

function rowAt({ height }: Plane, side: Side, depth: number): number {
  return side === 'top' ? depth : height - 1 - depth;
}
