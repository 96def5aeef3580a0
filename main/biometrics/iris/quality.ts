import type { Quality, RetakeReason } from '../../../shared/capture.ts';
import type { EyeMeasures } from './measure.ts';
import { clamp } from './plane.ts';

interface Check {
  measure: keyof EyeMeasures;
  /** A sample is refused beyond `limit`, and loses nothing from its score beyond `good`. */
  limit: number;
  good: number;
  retake: RetakeReason;
}

const GREATEST_DEFOCUS = 0.082;
const LEAST_RADIUS = 40;

/** A cause comes before what it spoils, since the first failure gives the advice. */
const CHECKS: readonly Check[] = [
  { measure: 'irisGrey', limit: 18, good: 50, retake: 'eye-too-dark' },
  { measure: 'irisGrey', limit: 245, good: 220, retake: 'eye-too-bright' },
  { measure: 'irisRadius', limit: LEAST_RADIUS, good: 80, retake: 'eye-too-far' },
  { measure: 'defocus', limit: GREATEST_DEFOCUS, good: 0.035, retake: 'eye-blurred' },
  { measure: 'pupilEdge', limit: 0.48, good: 0.8, retake: 'eye-covered' },
  { measure: 'limbusEdge', limit: 0.08, good: 0.3, retake: 'eye-not-found' },
  { measure: 'gaze', limit: 42, good: 25, retake: 'eye-turned' },
  { measure: 'usableArea', limit: 0.35, good: 0.85, retake: 'eye-covered' },
  { measure: 'irisMottling', limit: 1.1, good: 0.5, retake: 'eye-covered' },
  { measure: 'dilation', limit: 0.75, good: 0.6, retake: 'eye-pupil-wide' },
  { measure: 'dilation', limit: 0.18, good: 0.25, retake: 'eye-pupil-narrow' },
  { measure: 'pupilContrast', limit: 12, good: 30, retake: 'eye-low-contrast' },
  { measure: 'texture', limit: 0.6, good: 1.5, retake: 'eye-low-contrast' },
];

/** Why there is too little of an eye for its code to mean anything, if so. */
export function whyNoEye({
  pupilEdge,
  pupilContrast,
  pupilMottling,
  irisRadius,
  defocus,
}: EyeMeasures): RetakeReason | null {
  // A speck on a finger can pass for part of a small pupil.
  const leastEdge = irisRadius < LEAST_RADIUS ? 0.6 : 0.4;
  if (pupilEdge > leastEdge && pupilContrast > 4 && pupilMottling < 0.5) return null;
  return defocus > GREATEST_DEFOCUS ? 'eye-blurred' : 'eye-not-found';
}

export function assess(measures: EyeMeasures): Quality {
  const margins = CHECKS.map(
    ({ measure, limit, good }) => (measures[measure] - limit) / (good - limit),
  );
  const failed = CHECKS.find((_, at) => !(margins[at] >= 0));
  const product = margins.reduce((score, margin) => score * clamp(margin, 0, 1), 1);
  return { score: failed ? 0 : Math.cbrt(product), retake: failed?.retake ?? null, measures };
}
