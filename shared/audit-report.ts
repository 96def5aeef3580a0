// The wording and tables of an audit, for the screen, the terminal and the report files alike.
import type {
  AuditedKey,
  AuditRecord,
  AuditReport,
  Finding,
  FindingCode,
  LogLine,
  TemplateRecord,
} from './audit.ts';
import { shortKey, wordCode, wordDetails, wordTime } from './audit-wording.ts';
import { REPORT_FORMATS, type ReportFormat } from './contract/audit.ts';
import { VeilmarkError } from './errors.ts';
import type { ReportPage } from './lab/html-report.ts';
import type { Cell, Table } from './lab/report.ts';
import { type CodeOf, formatMessage, type Language, MESSAGES } from './messages/index.ts';
import type { LogAction } from './people.ts';

type Column = CodeOf<'audit-column'>;

const RECORD_FIELDS = ['person', 'site', 'key', 'slot', 'origin', 'entry', 'name'] as const;
const THEFTS = ['templates', 'token', 'both', 'files', 'passphrase'] as const;

export const LOG_ACTIONS = Object.keys(MESSAGES).flatMap(
  (key) => /^action\.(.*)/.exec(key)?.[1] ?? [],
) as LogAction[];

export function reportFormatOf(file: string): ReportFormat {
  const format = REPORT_FORMATS.find((known) => file.toLowerCase().endsWith(`.${known}`));
  if (!format) throw new VeilmarkError('report-format-unknown');
  return format;
}

export function wordFinding(
  code: FindingCode,
  language: Language,
): Pick<Finding, 'title' | 'advice'> {
  return {
    title: formatMessage(language, `finding.${code}`),
    advice: formatMessage(language, `finding-advice.${code}`),
  };
}

function table(
  language: Language,
  caption: string,
  columns: readonly Column[],
  rows: Cell[][],
): Table {
  const headings = columns.map((column) => ({
    heading: formatMessage(language, `audit-column.${column}`),
  }));
  return { caption, columns: headings, rows };
}

export function recordFields({ records }: Finding): (keyof AuditRecord)[] {
  return RECORD_FIELDS.filter((field) => records.some((record) => record[field] !== undefined));
}

function wordRecord(record: AuditRecord, field: keyof AuditRecord, language: Language): string {
  const text = String(record[field] ?? '');
  if (field === 'site') return wordCode('site', text, language);
  return field === 'key' ? shortKey(text) : text;
}

export function recordsTable(finding: Finding, language: Language): Table {
  const { count, records } = finding;
  const fields = recordFields(finding);
  const caption = formatMessage(
    language,
    count > records.length ? 'audit.first-records' : 'audit.records',
    { count, shown: records.length },
  );
  const rows = records.map((record) => fields.map((field) => wordRecord(record, field, language)));
  return table(language, caption, fields, rows);
}

function keyUse({ pool, group }: AuditedKey, language: Language): string {
  return pool === 'stations' && group ? group : formatMessage(language, `key-pool.${pool}`);
}

export function coverageTable({ keys, enrolled }: AuditReport, language: Language): Table {
  const rows = keys
    .filter(({ state, covered }) => state !== 'revoked' || covered > 0)
    .map((key) => [
      shortKey(key.id),
      keyUse(key, language),
      formatMessage(language, `key-state.${key.state}`),
      key.covered,
      Math.max(enrolled - key.covered, 0),
    ]);
  const caption = formatMessage(language, 'audit.coverage');
  return table(language, caption, ['key', 'use', 'state', 'covered', 'uncovered'], rows);
}

export function inventoryTable({ inventory }: AuditReport, language: Language): Table {
  const rows = inventory.map(({ modality, scheme, key, state, age, count }) => [
    formatMessage(language, `modality.${modality}`),
    scheme,
    shortKey(key),
    formatMessage(language, `key-state.${state}`),
    formatMessage(language, `template-age.${age}`),
    count,
  ]);
  const caption = formatMessage(language, 'audit.by-kind');
  return table(language, caption, ['modality', 'scheme', 'key', 'state', 'age', 'templates'], rows);
}

export function logTable(entries: LogLine[], language: Language): Table {
  const rows = entries.map((entry) => [
    String(entry.number),
    wordTime(entry.at, language),
    entry.operator,
    wordCode('action', entry.action, language),
    entry.person,
    wordDetails(entry, language),
  ]);
  return table(language, '', ['entry', 'time', 'operator', 'action', 'person', 'details'], rows);
}

const readable = (json: string): string => json.replaceAll('"', '').replace(/[,:]/g, '$& ');

function wordTemplate(
  template: TemplateRecord,
  language: Language,
): Partial<Record<Column, string>> {
  const { slot, person, site, key, state, group, createdAt, sensor, issue, format, bytes, digest } =
    template;
  return {
    slot: String(slot),
    person: person ?? '–',
    site: wordCode('site', site, language),
    key: shortKey(key ?? '–'),
    state: wordCode('key-state', state ?? '–', language),
    use: group ?? '–',
    made: wordTime(createdAt, language),
    sensor,
    issue: String(issue),
    scheme: readable(format),
    bytes: bytes.toLocaleString(language),
    digest,
  };
}

export function templatesTable(templates: TemplateRecord[], language: Language): Table {
  const columns = ['slot', 'person', 'site', 'key', 'state', 'use', 'made'] as const;
  const rows = templates.map((template) => {
    const worded = wordTemplate(template, language);
    return columns.map((column) => worded[column]!);
  });
  return table(language, '', columns, rows);
}

export function templateFacts(template: TemplateRecord, language: Language): [string, string][] {
  return Object.entries(wordTemplate(template, language)).map(([column, text]) => [
    formatMessage(language, `audit-column.${column as Column}`),
    text,
  ]);
}

export function thiefTable(language: Language): Table {
  const rows = THEFTS.map((theft) => [
    formatMessage(language, `theft.${theft}`),
    formatMessage(language, `theft-gives.${theft}`),
  ]);
  return table(language, formatMessage(language, 'audit.thief'), ['stolen', 'consequence'], rows);
}

export function verdictOf(
  { findings, people, templates, logEntries }: AuditReport,
  language: Language,
): string {
  return formatMessage(language, 'audit.verdict', {
    findings: findings.length,
    people,
    templates,
    entries: logEntries,
  });
}

export function checkpointNote({ testedCheckpoint }: AuditReport, language: Language): string {
  return testedCheckpoint
    ? formatMessage(language, 'audit.tested', { checkpoint: testedCheckpoint })
    : formatMessage(language, 'audit.untested');
}

export function reportPage(report: AuditReport, language: Language): ReportPage {
  const t = formatMessage.bind(null, language);
  const { registry, kind, auditor, checkpoint, demo } = report;
  const time = new Date(report.at).toLocaleString(language, {
    dateStyle: 'long',
    timeStyle: 'long',
  });
  return {
    language,
    title: t(demo ? 'audit.demo-title' : 'audit.report-title'),
    provenance: `${t('audit.provenance', { registry, kind, auditor, time })} ${verdictOf(report, language)}`,
    sections: [
      {
        title: t('audit.checkpoint'),
        summary: `${checkpoint} · ${t('audit.checkpoint-hint')} ${checkpointNote(report, language)}`,
        tables: [],
      },
      ...report.findings.map((finding) => {
        const { title, advice } = wordFinding(finding.code, language);
        return {
          title: `${t(`severity.${finding.severity}`)}: ${title}`,
          summary: advice,
          tables: [recordsTable(finding, language)],
        };
      }),
      {
        title: t('audit.inventory'),
        summary: t('audit.inventory-hint'),
        tables: [inventoryTable(report, language), coverageTable(report, language)],
      },
      {
        title: t('audit.protection'),
        summary: t('audit.protection-hint'),
        tables: [thiefTable(language)],
      },
    ],
  };
}

/** The whole report as one sheet, whose first column says what each row is. */
export function reportRows(report: AuditReport, language: Language): string[][] {
  const { findings, keys, inventory, at, ...summary } = report;
  const columns = [
    'row',
    'code',
    'severity',
    'count',
    ...RECORD_FIELDS,
    'modality',
    'scheme',
    'state',
    'age',
    'text',
    'advice',
  ];
  const rows: object[] = [
    ...Object.entries({ ...summary, at: new Date(at).toISOString() }).map(([code, text]) => ({
      row: 'summary',
      code,
      text,
    })),
    ...findings.flatMap(({ code, severity, count, records }) => {
      const { title, advice } = wordFinding(code, language);
      return [
        { row: 'finding', code, severity, count, text: title, advice },
        ...records.map((record) => ({ row: 'record', code, severity, ...record })),
      ];
    }),
    ...inventory.map((held) => ({ row: 'inventory', ...held })),
    ...keys.map(({ id, pool, group, state, covered }) => ({
      row: 'coverage',
      key: id,
      name: group ?? pool,
      state,
      count: covered,
    })),
    ...thiefTable(language).rows.map(([name, text]) => ({ row: 'protection', name, text })),
  ];
  return [
    columns,
    ...rows.map((row) =>
      columns.map((column) => String((row as Record<string, Cell>)[column] ?? '')),
    ),
  ];
}
