import type { Quality, RetakeReason } from '../../../shared/capture.ts';
import type { Finger } from './orientation.ts';

export function assess({ top, bottom }: Finger, contrast: number): Quality {
  const measures = { edgeStrength: Math.min(top.strength, bottom.strength), contrast };
  let retake: RetakeReason | null = null;
  if (!top.seen && !bottom.seen) retake = 'finger-absent';
  return { score: retake ? 0 : Math.min(contrast / 0.002, 1), retake, measures };
}
