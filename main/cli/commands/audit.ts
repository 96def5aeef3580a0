import type { LogLine } from '../../../shared/audit.ts';
import {
  checkpointNote,
  coverageTable,
  logTable,
  recordsTable,
  reportFormatOf,
  templateFacts,
  templatesTable,
  verdictOf,
} from '../../../shared/audit-report.ts';
import type { InputOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { formatCell, type Table } from '../../../shared/lab/report.ts';
import { MODALITIES } from '../../../shared/sites.ts';
import { oneOf, repeated, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns, EXIT } from '../output.ts';

interface AuditOptions {
  checkpoint?: string;
  against?: string;
  report?: string[];
}

const RECORDS_SHOWN = 10;

function tabulated({ language }: Cli, { columns: heads, rows }: Table): string {
  const cells = rows.map((row) => row.map((cell) => formatCell(cell, undefined, language)));
  return columns([heads.map(({ heading }) => heading), ...cells]);
}

function page(cli: Cli, table: Table, next: number | null): string {
  if (table.rows.length === 0) return cli.t('audit.nothing');
  const more = next === null ? [] : [cli.t('audit.more', { next: String(next) })];
  return [tabulated(cli, table), ...more].join('\n');
}

const logPage = (cli: Cli, entries: LogLine[], next: number | null): string =>
  page(cli, logTable(entries, cli.language), next);

async function audit(
  cli: Cli,
  { checkpoint, against, report: files = [] }: AuditOptions,
): Promise<void> {
  const { t, language } = cli;
  if (checkpoint !== undefined && against !== undefined)
    throw new VeilmarkError('checkpoint-twice');
  if (files.map(reportFormatOf).includes('pdf')) throw new VeilmarkError('pdf-needs-window');
  const report = await cli.call('audit.run', { checkpoint, file: against, language });
  for (const file of files) await cli.call('audit.saveReport', { file, language });

  const findings = report.findings.map((finding) => {
    const records = recordsTable(
      { ...finding, records: finding.records.slice(0, RECORDS_SHOWN) },
      language,
    );
    const heading = `${t(`severity.${finding.severity}`)}: ${finding.title} (${records.caption})`;
    return [heading, finding.advice, tabulated(cli, records)].join('\n');
  });
  const paragraphs = [
    tabulated(cli, coverageTable(report, language)),
    ...findings,
    [
      `${t('audit.checkpoint')}: ${report.checkpoint}`,
      t('audit.checkpoint-hint'),
      checkpointNote(report, language),
    ].join('\n'),
    verdictOf(report, language),
  ];
  cli.output.finish(
    report,
    paragraphs.join('\n\n'),
    findings.length > 0 ? EXIT.negative : EXIT.done,
  );
}

export function addAuditCommands(cli: Cli): void {
  const { t, output, language } = cli;

  cli
    .command('audit', 'help.audit')
    .option('--checkpoint <code>', t('option.checkpoint'))
    .option('--against <file>', t('option.against'))
    .option('--report <file>', t('option.audit-report'), repeated(String))
    .action((options: AuditOptions) => audit(cli, options));

  const paged = (usage: string, help: Parameters<Cli['command']>[1]): ReturnType<Cli['command']> =>
    cli
      .command(usage, help)
      .option('--person <id>', t('option.audit-person'))
      .option('--limit <n>', t('option.audit-limit'), wholeNumber)
      .option('--after <n>', t('option.audit-after'), wholeNumber);

  // `--operator` is taken: it names who is signing in.
  paged('audit log', 'help.audit-log')
    .option('--by <operator>', t('option.audit-by'))
    .option('--action <name>', t('option.audit-action'))
    .option('--from <date>', t('option.audit-from'))
    .option('--until <date>', t('option.audit-until'))
    .action(async ({ by, ...filter }: InputOf<'audit.log'> & { by?: string }) => {
      const listed = await cli.call('audit.log', { ...filter, operator: by });
      output.finish(listed, logPage(cli, listed.entries, listed.next));
    });

  paged('audit templates', 'help.audit-templates')
    .option('--modality <name>', t('option.audit-modality'), oneOf(MODALITIES))
    .option('--key <key>', t('option.audit-key'))
    .action(async (filter: InputOf<'audit.templates'>) => {
      const listed = await cli.call('audit.templates', filter);
      output.finish(listed, page(cli, templatesTable(listed.templates, language), listed.next));
    });

  cli.command('audit template <number>', 'help.audit-template').action(async (slot: string) => {
    const found = await cli.call('audit.template', { slot: Number(slot) });
    const facts = columns(templateFacts(found.template, language));
    output.finish(found, `${facts}\n\n${logPage(cli, found.history, null)}`);
  });
}
