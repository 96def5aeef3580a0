import { setTimeout as sleep } from 'node:timers/promises';
import type { HeldCapture } from '../../shared/contract/recognition.ts';
import { CAPTURE_TIMEOUT_SECONDS } from '../../shared/contract/sensors.ts';
import { describeFault, toFault, VeilmarkError } from '../../shared/errors.ts';
import {
  ADVICE_MS,
  adviceOn,
  isPassing,
  type ListedSensor,
  RETRY_MS,
} from '../../shared/sensors.ts';
import { type Modality, modalityOf, type Site } from '../../shared/sites.ts';
import type { Cli } from './cli.ts';

export interface Presentation {
  /** As typed after `--sensor`. `simulated=ID` also says who stands at it. */
  sensor: string;
  site: Site;
  samples: number;
  /** Who stands at a simulated sensor. */
  subject?: string;
}

/** The ID of the one sensor that has this ID, name or driver, in any letter case. */
export async function findSensor(cli: Cli, typed: string, modality?: Modality): Promise<string> {
  const { sensors } = await cli.call('sensors.list');
  const same = (text: string): boolean => text.toLowerCase() === typed.trim().toLowerCase();
  const suits = ({ setup }: ListedSensor): boolean => !!setup && setup.modality === modality;

  const exact = sensors.filter(({ id }) => id === typed);
  const named = sensors.filter(({ id, name, driver }) => [id, name, driver].some(same));
  const [found, ...others] = [exact, named.filter(suits), named].find(({ length }) => length) ?? [];
  if (!found) throw new VeilmarkError('sensor-unknown', { sensor: typed });
  if (others.length > 0) {
    const ids = [found, ...others].map(({ id }) => id).join(', ');
    throw new VeilmarkError('sensor-ambiguous', { sensor: typed, ids });
  }
  return found.id;
}

/** Says each thing once, and passing advice no faster than it can be read. */
function announcer({ output }: Cli): (text: string, passing?: boolean) => void {
  let last = { text: '', at: -Infinity };
  return (text, passing = false) => {
    if (text === last.text || (passing && performance.now() - last.at < ADVICE_MS)) return;
    last = { text, at: performance.now() };
    output.say(text);
  };
}

/** Takes good samples, and once frames have come, waits out a fault of the device. */
export async function captureFromSensor(
  cli: Cli,
  { sensor: typed, site, samples, subject: claimed }: Presentation,
): Promise<HeldCapture[]> {
  const { t } = cli;
  const modality = modalityOf(site);
  const [, name = typed, subject = claimed] = /^(simulated[^=]*)=(.+)$/i.exec(typed) ?? [];
  const sensor = await findSensor(cli, name, modality);
  if (sensor.startsWith('simulated:') && !subject) throw new VeilmarkError('subject-needed');

  const say = announcer(cli);
  const captures: HeldCapture[] = [];
  let lastFrameAt = -Infinity;

  async function watch(): Promise<void> {
    const live = await cli.call('live.start', { sensor, site, subject });
    while (captures.length < samples) {
      const { capture, ...view } = await cli.call('live.next', live);
      lastFrameAt = performance.now();
      if (!capture) say(t(adviceOn(view), { modality }), true);
      else if (capture.quality.retake) say(t(`retake.${capture.quality.retake}`));
      else say(t('sensors.taken', { taken: captures.push(capture), samples }));
    }
    await cli.call('live.stop', live);
  }

  say(t('sensors.capturing', { site: t(`site.${site}`), sensor }));
  for (;;) {
    try {
      await watch();
      return captures;
    } catch (error) {
      cli.task.signal.throwIfAborted();
      const waited = (performance.now() - lastFrameAt) / 1000;
      if (!isPassing(error) || waited > CAPTURE_TIMEOUT_SECONDS) throw error;
      say(describeFault(toFault(error), cli.language));
      await sleep(RETRY_MS);
    }
  }
}
