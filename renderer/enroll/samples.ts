import { useState } from 'react';
import type { HeldCapture, Retake } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';
import { discard, idsOf, useHeldCaptures } from '../capture/held-captures.ts';
import { type Rejection, rejectionOf } from '../capture/RetakeAdvice.tsx';
import { useAction } from '../hooks/calls.ts';
import type { Exceptions } from './draft.ts';

/** What an enrollment has gathered so far. A site has samples or an exception, never both. */
export interface Samples {
  all: HeldCapture[];
  of: (site: Site) => HeldCapture[];
  exceptions: Exceptions;
  rejection: Rejection | undefined;
  error: unknown;
  checking: boolean;
  /** Keeps a capture only if it is good, agrees with its site's others, and is no other site's. */
  offer: (capture: HeldCapture) => Promise<void>;
  remove: (id: string) => void;
  retake: (retake: Retake) => void;
  /** With no reason, takes the exception back. */
  except: (site: Site, reason?: string) => void;
}

export function useSamples(): Samples {
  const held = useHeldCaptures();
  const [exceptions, setExceptions] = useState<Exceptions>({});
  const [rejection, setRejection] = useState<Rejection>();
  const check = useAction('capture.check');
  const remove = (id: string): void => held.remove((capture) => capture.id === id);

  function retake(retake: Retake, captures = held.all): void {
    setRejection(rejectionOf(retake, captures));
    remove(retake.capture);
  }

  return {
    all: held.all,
    of: (site) => held.all.filter((capture) => capture.site === site),
    exceptions,
    rejection,
    error: check.error,
    checking: check.isPending,
    remove,
    retake,
    async offer(capture) {
      const reason = capture.quality.retake;
      if (reason) {
        setRejection({ capture, reason });
        return discard([capture]);
      }
      setRejection(undefined);
      const captures = held.add(capture);
      // A failed check shows through `error`.
      const result = await check
        .mutateAsync({ captures: idsOf(captures) })
        .catch(() => remove(capture.id));
      if (result) retake(result, captures);
    },
    except(site, reason) {
      held.remove((capture) => capture.site === site);
      setRejection(undefined);
      setExceptions({ ...exceptions, [site]: reason });
    },
  };
}
