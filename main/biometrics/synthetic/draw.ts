import type { GreyImage } from '../../../shared/capture.ts';
import type { Modality } from '../../../shared/sites.ts';
import { drawEye } from './eye.ts';
import { drawFinger } from './finger.ts';

/** An ordinary capture of a synthetic eye or finger. */
export function drawCapture(
  modality: Modality,
  subject: string | number,
  capture: string | number,
): GreyImage {
  return { iris: drawEye, vein: drawFinger }[modality](String(subject), String(capture));
}
