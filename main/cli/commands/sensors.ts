import { createInterface } from 'node:readline/promises';
import { InvalidArgumentError } from 'commander';
import { PILOT_VOLUNTEERS } from '../../../shared/contract/sensors.ts';
import { describeFault, VeilmarkError } from '../../../shared/errors.ts';
import {
  MAX_SBI_PORTS,
  PortRange,
  type SensorSetup,
  STANDARD_SBI_PORTS,
  stateOf,
  TURNS,
} from '../../../shared/sensors.ts';
import { MODALITIES, modalityOf, type Site } from '../../../shared/sites.ts';
import { oneOf, site, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns, EXIT } from '../output.ts';
import { captureFromSensor, findSensor } from '../sensor-capture.ts';

type ApproveOptions = Partial<Omit<SensorSetup, 'exposureMs'>> & { exposure?: number };

const turn = (typed: string): number => Number(oneOf(TURNS.map(String))(typed));

function milliseconds(typed: string): number {
  if (!/^\d+([.,]\d{1,2})?$/.test(typed)) throw new InvalidArgumentError('Use a number: 12.5.');
  return Number(typed.replace(',', '.'));
}

function portRange(typed: string): PortRange {
  const [, first, last = first] = /^(\d+)(?: *[-–] *(\d+))?$/.exec(typed) ?? [];
  const { data } = PortRange.safeParse({ first: Number(first), last: Number(last) });
  if (data) return data;
  throw new InvalidArgumentError(`Use up to ${MAX_SBI_PORTS} ports above 1023: 4501-4510.`);
}

function volunteerCount(typed: string): number {
  const { least, most } = PILOT_VOLUNTEERS;
  const count = wholeNumber(typed);
  if (count < least || count > most) throw new InvalidArgumentError(`Use ${least} to ${most}.`);
  return count;
}

const describePorts = ({ t }: Cli, ports: PortRange | null): string =>
  ports ? t('sensors.sbi-is-on', ports) : t('sensors.sbi-is-off');

async function list(cli: Cli): Promise<void> {
  const { t, output, language } = cli;
  const { notices, sbiPorts, ...listed } = await cli.call('sensors.list');
  const sensors = listed.sensors.map((sensor) => ({ ...sensor, state: stateOf(sensor) }));
  const rows = sensors.map(({ id, name, driver, modality, setup, state }) => {
    const captures = setup?.modality ?? modality;
    const kind = t('sensors.driver', { driver });
    return [
      id,
      name,
      kind,
      captures ? t(`modality.${captures}`) : '',
      t('sensors.state', { state }),
    ];
  });
  const details = sensors.flatMap(({ id, certificate, problem }) => [
    ...(certificate ? [`${id}: ${certificate.subject}, SHA-256 ${certificate.fingerprint}`] : []),
    ...(problem ? [`${id}: ${describeFault(problem, language)}`] : []),
  ]);
  const lines = [
    columns(rows) || t('sensors.none-listed'),
    ...details,
    ...notices.map((notice) => describeFault(notice, language)),
    describePorts(cli, sbiPorts),
  ];
  output.finish({ sensors, notices, sbiPorts }, lines.join('\n'));
}

async function pilot(cli: Cli, typed: string[], site: Site, count: number): Promise<void> {
  const { t, output, task } = cli;
  await cli.require('sensors.pilot');
  const sensors: string[] = [];
  for (const name of typed) sensors.push(await findSensor(cli, name, modalityOf(site)));

  // Capture waits for the officer between volunteers, or the last one would be taken for the next.
  using officer = createInterface({ input: process.stdin, signal: task.signal });
  const goAheads = officer[Symbol.asyncIterator]();
  const captures: string[] = [];
  for (let volunteer = 1; volunteer <= count; volunteer++) {
    output.say(t('pilot.press-enter', { volunteer, count }));
    if ((await goAheads.next()).done) throw new VeilmarkError('cancelled');
    for (const sensor of sensors) {
      const subject = `volunteer-${volunteer}`;
      const [{ id }] = await captureFromSensor(cli, { sensor, site, samples: 1, subject });
      captures.push(id);
    }
  }

  const result = await cli.call('sensors.pilot', { captures });
  const rows = result.volunteers.map(({ score, outcome }, index) => [
    `${t('pilot.volunteer')} ${index + 1}`,
    score.toFixed(3),
    t('pilot.pair', { outcome }),
  ]);
  const figures = t('pilot.figures', {
    threshold: result.threshold.toFixed(3),
    clear: result.clearThreshold.toFixed(3),
    stranger: result.highestStranger.toFixed(3),
  });
  const text = [columns(rows), figures, t(`pilot.outcome.${result.outcome}`)].join('\n');
  output.finish(result, text, result.outcome === 'passed' ? EXIT.done : EXIT.negative);
}

export function addSensorCommands(cli: Cli): void {
  const { t, output } = cli;

  cli.command('sensors', 'help.sensors').action(() => list(cli));
  cli.command('sensors list', 'help.sensors-list').action(() => list(cli));

  cli
    .command('sensors approve <sensor>', 'help.sensors-approve')
    .option('--modality <name>', t('option.sensor-modality'), oneOf(MODALITIES))
    .option('--turn <degrees>', t('option.turn'), turn)
    .option('--mirrored', t('option.mirrored'))
    .option('--exposure <ms>', t('option.exposure'), milliseconds)
    .option('--gain <n>', t('option.gain'), wholeNumber)
    .option('--grey-as-yuy2', t('option.grey-as-yuy2'))
    .option('--certificate <sha256>', t('option.certificate'))
    .action(async (typed: string, { exposure: exposureMs, ...wanted }: ApproveOptions) => {
      await cli.require('sensors.approve');
      const sensor = await findSensor(cli, typed);
      const setup = await cli.call('sensors.approve', { sensor, exposureMs, ...wanted });
      const { modality, turn, certificate } = setup;
      const values = { sensor, modality, turn, mirrored: String(setup.mirrored) };
      const pinned = certificate ? [t('sensors.pinned', { certificate })] : [];
      output.finish({ sensor, setup }, [t('sensors.approved', values), ...pinned].join('\n'));
    });

  cli
    .command('sensors withdraw <sensor>', 'help.sensors-withdraw')
    .action(async (typed: string) => {
      await cli.require('sensors.withdraw');
      const sensor = await findSensor(cli, typed);
      await cli.call('sensors.withdraw', { sensor });
      output.finish({ withdrawn: sensor }, t('action.sensor-withdrawn'));
    });

  cli
    .command('sensors test <sensor>', 'help.sensors-test')
    .requiredOption('--site <site>', t('option.site'), site)
    .action(async (sensor: string, { site }: { site: Site }) => {
      const presentation = { sensor, site, samples: 1, subject: 'volunteer' };
      const [{ quality }] = await captureFromSensor(cli, presentation);
      const result = { site, quality: quality.score };
      output.finish(result, t('sensors.test-good', result));
    });

  cli
    .command('sensors pilot <first> [second]', 'help.sensors-pilot')
    .requiredOption('--site <site>', t('option.site'), site)
    .option('--volunteers <n>', t('option.volunteers'), volunteerCount, PILOT_VOLUNTEERS.usual)
    .action((first: string, second: string = first, options: { site: Site; volunteers: number }) =>
      pilot(cli, [first, second], options.site, options.volunteers),
    );

  async function setPorts(ports: PortRange | null): Promise<void> {
    await cli.call('sensors.setSbiPorts', { ports });
    output.finish({ sbiPorts: ports }, describePorts(cli, ports));
  }
  cli.command('sensors sbi', 'help.sensors-sbi');
  cli
    .command('sensors sbi on', 'help.sensors-sbi-on')
    .option('--ports <range>', t('option.sbi-ports', STANDARD_SBI_PORTS), portRange)
    .action(({ ports = STANDARD_SBI_PORTS }: { ports?: PortRange }) => setPorts(ports));
  cli.command('sensors sbi off', 'help.sensors-sbi-off').action(() => setPorts(null));
}
