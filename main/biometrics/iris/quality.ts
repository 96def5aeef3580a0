import type { Quality } from '../../../shared/capture.ts';
import type { Eye } from './segment.ts';
import type { Strip } from './unwrap.ts';

export function assess(eye: Eye, strip: Strip): Quality {
  const usableArea = strip.visible.reduce((sum, shown) => sum + shown) / strip.visible.length;
  const { support, grey, surroundingGrey } = eye.pupil;
  const found = support > 0.5 && eye.limbus.support > 0.12 && surroundingGrey - grey > 12;
  const retake = !found ? 'eye-not-found' : usableArea < 0.35 ? 'eye-covered' : null;
  return { score: retake ? 0 : usableArea, retake, measures: { usableArea } };
}
