import { readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import type { Retake } from '../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Site } from '../../shared/sites.ts';
import { checkFileSize } from '../biometrics/image/limits.ts';
import { repeated, site } from './arguments.ts';
import type { Cli } from './cli.ts';
import { EXIT } from './output.ts';
import { captureFromSensor, type Presentation } from './sensor-capture.ts';

export interface Taken {
  id: string;
  file?: string;
}

export interface ProbeOptions {
  site: Site[];
  sensor?: string[];
}

export const idsOf = (taken: readonly Taken[]): string[] => taken.map(({ id }) => id);

/** Unlocks, while another core gets ready to read images. */
export async function unlockToCapture(cli: Cli): Promise<void> {
  if (!cli.started) (await import('../workers/engine.ts')).prepareEngine('loadCodec');
  await cli.unlocked();
}

async function captureFromFile(cli: Cli, site: Site, file: string): Promise<Taken> {
  const stats = statSync(file);
  if (!stats.isFile()) throw new VeilmarkError('not-a-file');
  await unlockToCapture(cli);
  try {
    checkFileSize(stats.size);
    const { id } = await cli.call('capture.fromFile', { site, bytes: readFileSync(file) });
    return { id, file };
  } catch (error) {
    if (!(error instanceof VeilmarkError) || !/^(image|iris-record)-/.test(error.code)) throw error;
    // With several files given, the message alone would not say which is at fault.
    cli.output.say(cli.t('cli.in-file', { file }));
    throw error;
  }
}

/** The samples of one site, from files or else from a sensor. */
export async function takeSamples(
  cli: Cli,
  files: readonly string[],
  { sensor, ...presentation }: Omit<Presentation, 'sensor'> & { sensor?: string },
): Promise<Taken[]> {
  if (files.length > 0 === (sensor !== undefined)) throw new VeilmarkError('file-or-sensor');
  if (sensor !== undefined) return captureFromSensor(cli, { ...presentation, sensor });
  if (files.length > LIMITS.samplesPerSite)
    throw new VeilmarkError('too-many-samples', { limit: LIMITS.samplesPerSite });
  const taken: Taken[] = [];
  for (const file of files) taken.push(await captureFromFile(cli, presentation.site, file));
  return taken;
}

export function withProbeOptions({ t }: Cli, command: Command): Command {
  return command
    .requiredOption('--site <site>', t('option.sites'), repeated(site))
    .option('--sensor <id>', t('option.sensors'), repeated(String));
}

/** One capture for each site. Files, or sensors, pair up with the sites in order. */
export async function takeProbes(
  cli: Cli,
  files: readonly string[],
  { site: sites, sensor: sensors = [] }: ProbeOptions,
  subject?: string,
): Promise<Taken[]> {
  if (files.length > 0 && files.length !== sites.length) throw new VeilmarkError('file-each-site');
  const taken: Taken[] = [];
  for (const [index, site] of sites.entries()) {
    const sensor = sensors[index] ?? sensors.at(-1);
    const file = files.slice(index, index + 1);
    taken.push(...(await takeSamples(cli, file, { sensor, site, samples: 1, subject })));
  }
  return taken;
}

export function finishWithRetake(
  { output, t }: Cli,
  { outcome, site, reason, capture }: Retake,
  taken: readonly Taken[],
): void {
  const { file } = taken.find(({ id }) => id === capture) ?? {};
  const advice = t(`retake.${reason}`);
  const text = t('cli.retake', { what: file ?? t(`site.${site}`), advice });
  output.finish({ outcome, site, reason, advice, file }, text, EXIT.retake);
}
