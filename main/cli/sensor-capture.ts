import type { HeldCapture } from '../../shared/contract/recognition.ts';
import type { Site } from '../../shared/sites.ts';
import type { Cli } from './cli.ts';

export interface Presentation {
  /** As typed after `--sensor`. */
  sensor: string;
  site: Site;
  samples: number;
  /** Who stands at a simulated sensor. */
  subject?: string;
}

export async function captureFromSensor(
  cli: Cli,
  { sensor, site, samples, subject }: Presentation,
): Promise<HeldCapture[]> {
  const { live } = await cli.call('live.start', { sensor, site, subject });
  const captures: HeldCapture[] = [];
  while (captures.length < samples) {
    const { capture } = await cli.call('live.next', { live });
    if (capture) captures.push(capture);
  }
  await cli.call('live.stop', { live });
  return captures;
}
