import { formatCell } from '../../../shared/lab/report.ts';
import type { CodeOf } from '../../../shared/messages/index.ts';
import { wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';

const DEFAULT_PEOPLE = 100_000;

export function addBenchCommand(cli: Cli): void {
  const { t, output, language } = cli;
  cli
    .command('bench', 'help.bench')
    .option('--people <n>', t('option.bench-people'), wholeNumber, DEFAULT_PEOPLE)
    .action(async ({ people }: { people: number }) => {
      const { runBenchmark } = await import('../../workflows/bench/bench.ts');
      const { timings, ...scene } = await runBenchmark(people, cli.task);
      const rounded = Object.entries(timings).map(
        ([name, ms]) => [name, Number(ms.toPrecision(3))] as const,
      );
      const rows = rounded.map(([name, ms]) => [
        t(`timing.${name as CodeOf<'timing'>}`),
        formatCell(ms, 'milliseconds', language),
      ]);
      output.finish(
        { ...scene, ...Object.fromEntries(rounded) },
        `${t('bench.summary', scene)}\n${columns(rows)}`,
      );
    });
}
