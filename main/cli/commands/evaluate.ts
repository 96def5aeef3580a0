import { Option } from 'commander';
import { PROTOCOLS, SCHEME_NAMES } from '../../../shared/lab/choices.ts';
import { formatCell, type Unit } from '../../../shared/lab/report.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { MODALITIES } from '../../../shared/sites.ts';
import type { Evaluation, EvaluationRequest } from '../../lab/evaluate/evaluate.ts';
import { oneOf } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';

/** The options that `evaluate` and `lab` have in common. */
export function measurementOptions({
  t,
}: Cli): Record<'modality' | 'scheme' | 'enrollSamples' | 'seed', Option> {
  const schemes = { iris: SCHEME_NAMES.iris.join(', '), vein: SCHEME_NAMES.vein.join(', ') };
  const counts = Array.from({ length: LIMITS.samplesPerSite }, (_, at) => String(at + 1));
  return {
    modality: new Option('--modality <iris|vein>', t('option.modality'))
      .argParser(oneOf(MODALITIES))
      .makeOptionMandatory(),
    scheme: new Option('--scheme <name>', t('option.scheme', schemes)).argParser(
      oneOf([...new Set(Object.values(SCHEME_NAMES).flat())]),
    ),
    enrollSamples: new Option('--enroll-samples <n>', t('option.enroll-samples')).argParser(
      (typed) => Number(oneOf(counts)(typed)),
    ),
    seed: new Option('--seed <text>', t('option.seed')),
  };
}

function summary({ t, language }: Cli, { confidence95, ...result }: Evaluation): string {
  const show = (value: number, unit: Unit): string => formatCell(value, unit, language);
  const rates = (['eer', 'fnmrAtFmr1e4', 'fmrAtDefault', 'fnmrAtDefault'] as const).map((name) => {
    const unit = name === 'fmrAtDefault' ? 'rare' : 'percent';
    const interval = confidence95[name].map((end) => show(end, unit)).join(' – ');
    return [t(`evaluate.${name}`, result), show(result[name], unit), interval];
  });
  const table = columns([
    ['', '', t('evaluate.interval')],
    ...rates,
    [t('evaluate.failedToExtract'), show(result.failedToExtract, 'percent'), ''],
    [t('evaluate.retakeRate'), show(result.retakeRate, 'percent'), ''],
    [t('evaluate.msPerImage'), show(result.msPerImage, 'milliseconds'), ''],
  ]);
  return `${t('evaluate.counts', result)}\n${table}`;
}

type EvaluateOptions = Omit<EvaluationRequest, 'folder' | 'scoresFile'> & { scores?: string };

export function addEvaluateCommand(cli: Cli): void {
  const { modality, scheme, enrollSamples, seed } = measurementOptions(cli);
  cli
    .command('evaluate <dir>', 'help.evaluate')
    .addOption(modality)
    .addOption(scheme)
    .option('--scores <file>', cli.t('option.scores'))
    .addOption(enrollSamples.conflicts('protocol'))
    .option('--protocol <name>', cli.t('option.protocol'), oneOf(PROTOCOLS))
    .addOption(seed)
    .action(async (folder: string, { scores, ...options }: EvaluateOptions) => {
      const { runEvaluation } = await import('../../lab/run.ts');
      const result = await runEvaluation({ folder, scoresFile: scores, ...options }, cli.task);
      cli.output.finish(result, summary(cli, result));
    });
}
