import { useState } from 'react';
import type { HeldCapture, Retake } from '../../shared/contract/recognition.ts';
import { discard, useHeldCaptures } from './held-captures.ts';
import { type Rejection, rejectionOf } from './RetakeAdvice.tsx';

export interface Probes {
  taken: HeldCapture[];
  rejection: Rejection | undefined;
  onCapture: (capture: HeldCapture) => void;
  /** Drops the capture that a workflow turned away, and keeps the rest. */
  retake: (retake: Retake) => void;
  clear: () => void;
}

/** Collects good captures, and hands them over as soon as there are as many as are needed. */
export function useProbes(needed: number, onComplete: (captures: HeldCapture[]) => void): Probes {
  const held = useHeldCaptures();
  const [rejection, setRejection] = useState<Rejection>();
  return {
    taken: held.all,
    rejection,
    onCapture(capture) {
      const reason = capture.quality.retake;
      setRejection(reason ? { capture, reason } : undefined);
      if (reason) return discard([capture]);
      const captures = held.add(capture);
      if (captures.length === needed) onComplete(captures);
    },
    retake(retake) {
      setRejection(rejectionOf(retake, held.all));
      held.remove(({ id }) => id === retake.capture);
    },
    clear() {
      setRejection(undefined);
      held.remove();
    },
  };
}
