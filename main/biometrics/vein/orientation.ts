import type { Boundary } from '../../../shared/capture.ts';
import { findOutline, type Outline } from './edges.ts';
import { clamp, type Plane, transpose } from './plane.ts';

/** An image turned so that its finger lies from left to right. */
export interface Finger extends Outline {
  image: Plane;
  /** Whether the finger stood upright in the capture. */
  turned: boolean;
}

/** An image this much longer than it is wide was framed or cropped along the finger. */
const TELLING_ASPECT = 1.9;
const BOUNDARY_STEP = 5;

/** The finger lies along the longer side, unless two clearer edges run along the shorter. */
export function locateFinger(image: Plane): Finger {
  const look = (turned: boolean): Finger => {
    const lying = turned ? quarterTurn(image) : image;
    return { image: lying, turned, ...findOutline(lying) };
  };
  const lengthwise = look(image.height > image.width);
  if (lengthwise.image.width >= TELLING_ASPECT * lengthwise.image.height) return lengthwise;
  const crosswise = look(!lengthwise.turned);
  const isWhole = crosswise.top.background && crosswise.bottom.background;
  return isWhole && evidence(crosswise) > evidence(lengthwise) ? crosswise : lengthwise;
}

function evidence({ image, top, bottom }: Finger): number {
  return image.width * (Math.sqrt(top.strength) + Math.sqrt(bottom.strength));
}

/** Clockwise. */
function quarterTurn(image: Plane): Plane {
  const turned = transpose(image);
  for (let at = 0; at < turned.values.length; at += turned.width) {
    turned.values.subarray(at, at + turned.width).reverse();
  }
  return turned;
}

/** The edges that were seen, where they lie in the capture. */
export function boundariesOf({ image, turned, top, bottom }: Finger): Boundary[] {
  return [top, bottom]
    .filter((edge) => edge.background)
    .map(({ rows }) => {
      const count = Math.ceil(rows.length / BOUNDARY_STEP);
      const points = Array.from({ length: count + 1 }, (_, point): [number, number] => {
        const along = point / count;
        const across = clamp(
          (rows[Math.round(along * (rows.length - 1))] + 0.5) / image.height,
          0,
          1,
        );
        return turned ? [across, 1 - along] : [along, across];
      });
      return { kind: 'finger-edge', closed: false, points };
    });
}
