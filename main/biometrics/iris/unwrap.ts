import type { GreyImage } from '../../../shared/capture.ts';
import { along, type Contour, foreshortening, pointAt, TURN } from './contour.ts';
import { isBetween } from './eyelids.ts';
import { CODE_COLUMNS } from './iris-code.ts';
import { type Plane, type Point, sampleColumns } from './plane.ts';
import type { Eye } from './segment.ts';

const ROWS = 40;
/** The part of the way from the pupil to the limbus that is read. */
const INNER = 0.04;
const OUTER = 0.85;
/** Lids shade the iris beside them, for this share of its radius. */
const LID_GAP = 0.06;

/** The iris as a strip, with the pupil along its top. */
export interface Strip extends Plane {
  /** 1 where the iris shows, 0 where something hides it. */
  visible: Float32Array;
}

/** Daugman's rubber sheet, which undoes size and dilation. */
export function unwrap(image: GreyImage, { pupil, limbus, eyelids }: Eye): Strip {
  const rays = Array.from({ length: CODE_COLUMNS }, (_, column): [Point, Point] => {
    const angle = foreshortened((TURN * column) / CODE_COLUMNS, pupil.contour);
    const whole = [pointAt(pupil.contour, angle), pointAt(limbus.contour, angle)] as const;
    return [along(whole, INNER), along(whole, OUTER)];
  });
  const visible = new Float32Array(ROWS * CODE_COLUMNS);
  const gap = LID_GAP * limbus.contour.radius;
  rays.forEach(([[fromX, fromY], [toX, toY]], column) => {
    for (let row = 0; row < ROWS; row++) {
      const x = fromX + ((toX - fromX) * row) / (ROWS - 1);
      const y = fromY + ((toY - fromY) * row) / (ROWS - 1);
      const at = row * CODE_COLUMNS + column;
      const framed = x >= 0 && y >= 0 && x <= image.width - 1 && y <= image.height - 1;
      if (framed && isBetween(eyelids, x, y, gap)) visible[at] = 1;
    }
  });
  return { ...sampleColumns(image, rays, ROWS), visible };
}

/** Where an angle on the iris appears in the image, when a turned eye makes the pupil an ellipse. */
function foreshortened(angle: number, pupil: Contour): number {
  const [stretch, shear] = foreshortening(pupil);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Math.atan2(shear * cos + (1 - stretch) * sin, (1 + stretch) * cos + shear * sin);
}
