import type { GreyImage } from '../../../shared/capture.ts';
import { along, pointAt, TURN } from './contour.ts';
import { isBetween } from './eyelids.ts';
import { CODE_COLUMNS } from './iris-code.ts';
import { type Plane, type Point, sampleColumns } from './plane.ts';
import type { Eye } from './segment.ts';

const ROWS = 40;
/** The part of the way from the pupil to the limbus that is read. */
const INNER = 0.04;
const OUTER = 0.85;
const LID_GAP = 0.03;

/** The iris as a strip, with the pupil along its top. */
export interface Strip extends Plane {
  /** 1 where the iris shows, 0 where something hides it. */
  visible: Float32Array;
}

/** Daugman's rubber sheet, which undoes size and dilation. */
export function unwrap(image: GreyImage, { pupil, limbus, eyelids, reflections }: Eye): Strip {
  const rays = Array.from({ length: CODE_COLUMNS }, (_, column): [Point, Point] => {
    const angle = (TURN * column) / CODE_COLUMNS;
    const whole = [pointAt(pupil.contour, angle), pointAt(limbus.contour, angle)] as const;
    return [along(whole, INNER), along(whole, OUTER)];
  });
  const glare = sampleColumns(reflections.mask, rays, ROWS).values;
  const visible = new Float32Array(glare.length);
  const gap = LID_GAP * limbus.contour.radius;
  rays.forEach((ray, column) => {
    for (let row = 0; row < ROWS; row++) {
      const [x, y] = along(ray, row / (ROWS - 1));
      const at = row * CODE_COLUMNS + column;
      const framed = x >= 0 && y >= 0 && x <= image.width - 1 && y <= image.height - 1;
      if (framed && glare[at] < 128 && isBetween(eyelids, x, y, gap)) visible[at] = 1;
    }
  });
  return { ...sampleColumns(image, rays, ROWS), visible };
}
