import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { InputOf } from '../../shared/contract/index.ts';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { isPassing, type LiveView, RETRY_MS } from '../../shared/sensors.ts';
import { call } from '../bridge.ts';
import { discard } from '../capture/held-captures.ts';

/** For calls that fail only once the session has locked, which stops the sensor. */
const unlessLocked = (): void => {};

interface Live {
  /** Null until the first frame. */
  view: LiveView | null;
  error: unknown;
  take: () => void;
  retry: () => void;
}

/** Runs a sensor for as long as the component is drawn. */
export function useLiveCapture(
  { sensor, site, subject, timeoutSeconds }: InputOf<'live.start'>,
  onCapture: (capture: HeldCapture) => void,
): Live {
  const [shown, setShown] = useState<Pick<Live, 'view' | 'error'>>({ view: null, error: null });
  const [attempt, setAttempt] = useState(0);
  const running = useRef<{ live: string }>(null);
  const deliver = useEffectEvent(onCapture);

  useEffect(() => {
    const drawn = new AbortController();
    let handle: { live: string } | undefined;
    let again: number | undefined;
    const stop = (): void => void (handle && call('live.stop', handle).catch(unlessLocked));

    async function watch(): Promise<void> {
      handle = await call('live.start', { sensor, site, subject, timeoutSeconds });
      if (!drawn.signal.aborted) running.current = handle;
      while (!drawn.signal.aborted) {
        const { capture, ...view } = await call('live.next', handle);
        if (drawn.signal.aborted) {
          if (capture) discard([capture]);
        } else {
          setShown({ view, error: null });
          if (capture) deliver(capture);
        }
      }
      stop();
    }

    watch().catch((error: unknown) => {
      if (drawn.signal.aborted) return;
      setShown({ view: null, error });
      if (isPassing(error)) again = setTimeout(setAttempt, RETRY_MS, attempt + 1);
    });
    return () => {
      drawn.abort();
      clearTimeout(again);
      stop();
    };
  }, [sensor, site, subject, timeoutSeconds, attempt]);

  return {
    ...shown,
    take: () => void (running.current && call('live.take', running.current).catch(unlessLocked)),
    retry() {
      setShown({ view: null, error: null });
      setAttempt(attempt + 1);
    },
  };
}
