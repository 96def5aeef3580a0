import { useEffect, useRef, useState } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { call } from '../bridge.ts';

export const idsOf = (captures: HeldCapture[]): string[] => captures.map(({ id }) => id);

/** Wipes the features of captures that will not be used. */
export function discard(captures: HeldCapture[]): void {
  if (captures.length === 0) return;
  // It fails only once the session has locked, which wipes them too.
  call('capture.discard', { captures: idsOf(captures) }).catch(() => undefined);
}

interface HeldCaptures {
  all: HeldCapture[];
  /** Returns all that are now held, since samples can arrive faster than the page is drawn. */
  add: (capture: HeldCapture) => HeldCapture[];
  remove: (unwanted?: (capture: HeldCapture) => boolean) => void;
}

/** The captures of a flow under way. Leaving the screen wipes them. */
export function useHeldCaptures(): HeldCaptures {
  const [all, setAll] = useState<HeldCapture[]>([]);
  const held = useRef(all);
  useEffect(() => () => discard(held.current), []);

  function keep(captures: HeldCapture[]): HeldCapture[] {
    held.current = captures;
    setAll(captures);
    return captures;
  }

  return {
    all,
    add: (capture) => keep([...held.current, capture]),
    remove(unwanted = () => true) {
      discard(held.current.filter(unwanted));
      keep(held.current.filter((capture) => !unwanted(capture)));
    },
  };
}
