import { Button, Loader, Stack, Table, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { PilotResult } from '../../shared/contract/sensors.ts';
import type { ListedSensor } from '../../shared/sensors.ts';
import type { Site } from '../../shared/sites.ts';
import { discard, idsOf, useHeldCaptures } from '../capture/held-captures.ts';
import { ErrorAlert } from '../components/ErrorAlert.tsx';
import { Notice } from '../components/Notice.tsx';
import { useAction } from '../hooks/calls.ts';
import { useText } from '../hooks/text.ts';
import { SensorCapture } from '../live-capture/LiveCapture.tsx';

export interface PilotPlan {
  sensors: [ListedSensor, ListedSensor];
  site: Site;
  count: number;
}

const TONES = {
  passed: 'done',
  marginal: 'warning',
  failed: 'danger',
  confused: 'danger',
} as const;

function Findings({ result }: { result: PilotResult }): ReactNode {
  const t = useText();
  const { outcome, volunteers, threshold, clearThreshold, highestStranger } = result;
  return (
    <>
      <Notice tone={TONES[outcome]}>{t(`pilot.outcome.${outcome}`)}</Notice>
      <Table
        data={{
          head: [t('pilot.volunteer'), t('pilot.score'), t('common.status')],
          body: volunteers.map(({ score, outcome }, index) => [
            t.number(index + 1),
            t.score(score),
            t('pilot.pair', { outcome }),
          ]),
        }}
      />
      <Text size="sm" c="dimmed">
        {t('pilot.figures', {
          threshold: t.score(threshold),
          clear: t.score(clearThreshold),
          stranger: t.score(highestStranger),
        })}
      </Text>
    </>
  );
}

/** Takes each volunteer's two captures in turn, then shows how they compare. */
export function PilotRun({
  sensors,
  site,
  count,
  onClose,
}: PilotPlan & { onClose: () => void }): ReactNode {
  const t = useText();
  const assess = useAction('sensors.pilot', { quiet: true });
  const captures = useHeldCaptures();
  // Capture waits for the officer between volunteers, or the last one would be taken for the next.
  const [ready, setReady] = useState(-1);

  const volunteer = Math.floor(captures.all.length / 2);
  const round = captures.all.length % 2;

  function add(capture: HeldCapture): void {
    if (capture.quality.retake) return discard([capture]);
    const all = captures.add(capture);
    if (all.length === 2 * count) assess.mutate({ captures: idsOf(all) });
  }

  if (volunteer === count) {
    return (
      <Stack>
        {assess.isPending && <Loader size="sm" aria-busy />}
        {assess.data && <Findings result={assess.data} />}
        <ErrorAlert error={assess.error} />
        <Button onClick={onClose} autoFocus>
          {t('common.done')}
        </Button>
      </Stack>
    );
  }
  const step = { volunteer: volunteer + 1, count, round: round + 1, sensor: sensors[round].name };
  return (
    <Stack>
      <Text fw={600} role="status">
        {t('pilot.step', step)}
      </Text>
      {ready === volunteer ? (
        <SensorCapture
          sensor={sensors[round]}
          site={site}
          person={`volunteer-${volunteer + 1}`}
          onCapture={add}
        />
      ) : (
        <Button onClick={() => setReady(volunteer)} autoFocus>
          {t('pilot.ready')}
        </Button>
      )}
    </Stack>
  );
}
