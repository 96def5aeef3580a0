import type { AuditReport } from '../../../shared/audit.ts';
import type { auditCalls } from '../../../shared/contract/audit.ts';
import type { Handlers } from '../handlers.ts';
import type { Workspace } from '../workspace.ts';

/** Kept so that saving a report does not audit again. It goes with the workspace on locking. */
const lastReports = new WeakMap<Workspace, AuditReport>();

// Loaded on use, so that a verification does not pay for them.
export const auditHandlers: Handlers<typeof auditCalls> = {
  async 'audit.run'(workspace, request, task) {
    lastReports.delete(workspace);
    const report = await (await import('./run.ts')).runAudit(workspace, request, task);
    lastReports.set(workspace, report);
    return report;
  },
  'audit.saveReport': async (workspace, request) =>
    (await import('./report-file.ts')).saveReport(
      workspace,
      lastReports.get(workspace) ?? null,
      request,
    ),
  'audit.templates': async (workspace, request) =>
    (await import('./browse.ts')).listTemplates(workspace, request),
  'audit.template': async (workspace, request) =>
    (await import('./browse.ts')).describeTemplate(workspace, request),
  'audit.log': async (workspace, request) =>
    (await import('./browse.ts')).listLog(workspace, request),
};
