import type { Boundary, GreyImage } from '../../../shared/capture.ts';
import { type Contour, pointAt, TURN } from './contour.ts';
import { type Eyelid, heightAt } from './eyelids.ts';
import { clamp, type Point } from './plane.ts';
import type { Eye } from './segment.ts';

const POINTS = 48;

/** The found contours, for drawing over the image. */
export function boundariesOf({ width, height }: GreyImage, eye: Eye): Boundary[] {
  const trace = (curve: (share: number) => Point): Point[] =>
    Array.from({ length: POINTS }, (_, at) => {
      const [x, y] = curve(at / POINTS);
      return [clamp((x + 0.5) / width, 0, 1), clamp((y + 0.5) / height, 0, 1)];
    });
  const ring = (contour: Contour): Point[] => trace((share) => pointAt(contour, TURN * share));
  const arc = (eyelid: Eyelid): Point[] =>
    trace((share) => {
      const x = eyelid.x + (share - 0.5) * 2.2 * eye.limbus.contour.radius;
      return [x, heightAt(eyelid, x)];
    });
  return [
    { kind: 'pupil', closed: true, points: ring(eye.pupil.contour) },
    { kind: 'iris', closed: true, points: ring(eye.limbus.contour) },
    { kind: 'eyelid', closed: false, points: arc(eye.eyelids.upper) },
    { kind: 'eyelid', closed: false, points: arc(eye.eyelids.lower) },
  ];
}
