import type { Boundary } from '../../../shared/capture.ts';
import { findOutline, type Outline } from './edges.ts';
import { type Plane, transpose } from './plane.ts';

/** An image turned so that its finger lies from left to right. */
export interface Finger extends Outline {
  image: Plane;
  /** Whether the finger stood upright in the capture. */
  turned: boolean;
}

/** An image this much longer than it is wide was framed or cropped along the finger. */
const TELLING_ASPECT = 1.9;
const BOUNDARY_STEP = 5;

/** Looks for a finger along both axes, and keeps the one with the longer, clearer edges. */
export function locateFinger(image: Plane): Finger {
  const lying = (): Finger => ({ image, turned: false, ...findOutline(image) });
  const upright = (): Finger => {
    const turned = quarterTurn(image);
    return { image: turned, turned: true, ...findOutline(turned) };
  };
  if (image.width >= TELLING_ASPECT * image.height) return lying();
  if (image.height >= TELLING_ASPECT * image.width) return upright();
  const [first, second] = [lying(), upright()];
  return evidence(first) >= evidence(second) ? first : second;
}

function evidence({ image, top, bottom }: Finger): number {
  return (
    image.width * (Math.sqrt(Math.max(top.strength, 0)) + Math.sqrt(Math.max(bottom.strength, 0)))
  );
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
    .filter((edge) => edge.seen)
    .map(({ rows }) => {
      const count = Math.ceil(rows.length / BOUNDARY_STEP);
      const points = Array.from({ length: count + 1 }, (_, point): [number, number] => {
        const along = point / count;
        const across = Math.min(
          Math.max((rows[Math.round(along * (rows.length - 1))] + 0.5) / image.height, 0),
          1,
        );
        return turned ? [across, 1 - along] : [along, across];
      });
      return { kind: 'finger-edge', closed: false, points };
    });
}
