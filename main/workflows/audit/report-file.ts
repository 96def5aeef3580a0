import type { AuditReport } from '../../../shared/audit.ts';
import {
  reportFormatOf,
  reportPage,
  reportRows,
  thiefTable,
  wordFinding,
} from '../../../shared/audit-report.ts';
import type { ReportFormat } from '../../../shared/contract/audit.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { reportHtml } from '../../../shared/lab/html-report.ts';
import type { Language } from '../../../shared/messages/index.ts';
import { writeDurably } from '../../store/files.ts';
import { outputFile } from '../output-file.ts';
import { BYTE_ORDER_MARK, csv } from '../people/export.ts';
import type { Workspace } from '../workspace.ts';

type Writer = (
  report: AuditReport,
  language: Language,
  workspace: Workspace,
) => string | Promise<Buffer>;

const WRITERS: Record<ReportFormat, Writer> = {
  html: (report, language) => reportHtml(reportPage(report, language)),
  csv: (report, language) => BYTE_ORDER_MARK + csv(reportRows(report, language)),
  json(report, language) {
    const findings = report.findings.map((finding) => ({
      ...finding,
      ...wordFinding(finding.code, language),
    }));
    const protection = thiefTable(language).rows.map(([stolen, consequence]) => ({
      stolen,
      consequence,
    }));
    return `${JSON.stringify({ ...report, findings, protection }, null, 2)}\n`;
  },
  async pdf(report, language, { options: { host } }) {
    if (!host.printPdf) throw new VeilmarkError('pdf-needs-window');
    return Buffer.from(await host.printPdf(reportHtml(reportPage(report, language))));
  },
};

export async function saveReport(
  workspace: Workspace,
  report: AuditReport | null,
  { file, language, format = reportFormatOf(file) }: RequestOf<'audit.saveReport'>,
): Promise<void> {
  if (!report) throw new VeilmarkError('no-audit-yet');
  const path = outputFile(workspace.registry, file);
  writeDurably(path, await WRITERS[format](report, language, workspace));
}
