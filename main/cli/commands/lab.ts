import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError } from 'commander';
import type { LabRequest } from '../../../shared/contract/lab.ts';
import {
  appliesTo,
  EXPERIMENT_NAMES,
  type ExperimentName,
  SCHEME_EXPERIMENTS,
  SEVERAL_SAMPLE_EXPERIMENTS,
  SYNTHETIC_SUBJECTS,
} from '../../../shared/lab/choices.ts';
import { formatCell, type LabReport, type Table } from '../../../shared/lab/report.ts';
import { MODALITIES } from '../../../shared/sites.ts';
import { wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';
import { measurementOptions } from './evaluate.ts';

type Parameters = LabRequest['parameters'];
type LabOptions = Partial<LabRequest> & { set?: Parameters; report?: string };

function parameter(typed: string, earlier?: Parameters): Parameters {
  const [, name, value] = /^\s*(\w+)\s*=\s*(\d*\.?\d+)\s*$/.exec(typed) ?? [];
  if (!name) throw new InvalidArgumentError('Use a name and a number, as in hashCount=50.');
  return { ...earlier, [name]: Number(value) };
}

function asText({ language, provenance, sections }: LabReport): string {
  const table = ({ caption, columns: kinds, rows }: Table): string => {
    const cells = rows.map((row) =>
      row.map((cell, at) => formatCell(cell, kinds[at].unit, language)),
    );
    return `${caption}\n${columns([kinds.map(({ heading }) => heading), ...cells])}`;
  };
  const parts = sections.flatMap(({ title, summary, tables }) => [
    `== ${title}\n${summary}`,
    ...tables.map(table),
  ]);
  return [provenance, ...parts].join('\n\n');
}

async function run(
  cli: Cli,
  experiment: ExperimentName,
  folder: string | undefined,
  { set: parameters, report: reportFile, ...options }: LabOptions,
): Promise<void> {
  const [{ runExperiment, withOutputFile }, { labCalls }, { validated }] = await Promise.all([
    import('../../lab/run.ts'),
    import('../../../shared/contract/lab.ts'),
    import('../../../shared/contract/admit.ts'),
  ]);
  const { language } = cli;
  const request = { experiment, folder, parameters, language, ...options };
  const report = await withOutputFile(reportFile, async (draft) => {
    const { report, html } = await runExperiment(
      validated(labCalls['lab.run'].input, request),
      cli.task,
    );
    if (draft) await writeFile(draft, html);
    return report;
  });
  const figures = report.sections.length === 1 ? report.sections[0].figures : {};
  cli.output.finish({ ...figures, ...report }, asText(report));
}

export function addLabCommands(cli: Cli): void {
  const { t } = cli;
  cli.command('lab', 'help.lab');

  for (const experiment of EXPERIMENT_NAMES) {
    const { modality, scheme, enrollSamples, seed } = measurementOptions(cli);
    const modalities = MODALITIES.filter((one) => appliesTo(experiment, one));
    const command = cli
      .command(`lab ${experiment}`, `lab.about.${experiment}`)
      .argument('[dir]', t('option.lab-folder'))
      .addOption(modalities.length === 1 ? modality.default(modalities[0]) : modality);
    if (SCHEME_EXPERIMENTS.includes(experiment)) {
      command.addOption(scheme).option('--set <name=value>', t('option.set'), parameter);
    }
    if (SEVERAL_SAMPLE_EXPERIMENTS.includes(experiment)) command.addOption(enrollSamples);
    command
      .option('--subjects <n>', t('option.subjects', SYNTHETIC_SUBJECTS), wholeNumber)
      .addOption(seed)
      .option('--report <file>', t('option.lab-report'))
      .action((folder: string | undefined, options: LabOptions) =>
        run(cli, experiment, folder, options),
      );
  }
}
