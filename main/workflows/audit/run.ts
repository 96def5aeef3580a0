import type { AuditReport } from '../../../shared/audit.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Task } from '../../../shared/progress.ts';
import { holdsWhatWasSent } from '../stations/contents.ts';
import type { Workspace } from '../workspace.ts';
import { checkChain } from './chain.ts';
import { checkpointAt, readReport, testCheckpoint } from './checkpoint.ts';
import { Findings } from './findings.ts';
import { checkHoldings } from './holdings.ts';
import { checkSafeguards } from './safeguards.ts';
import { checkStorage } from './storage.ts';

export async function runAudit(
  workspace: Workspace,
  { checkpoint, file, language }: RequestOf<'audit.run'>,
  task: Task,
): Promise<AuditReport> {
  const { registry } = workspace;
  const earlier = checkpoint ?? (file && readReport(file));
  // A wipe that is still under way is no fault.
  if (registry.ring.holdsSecrets) await workspace.wiper.finish();

  return registry.exclusively(async () => {
    const findings = new Findings();
    const { note } = findings;
    const testedCheckpoint = earlier === undefined ? null : testCheckpoint(registry, earlier, note);
    await checkStorage(registry, note, task);
    const ledger = await checkChain(registry, note, task);
    const { templates, keys, inventory } = await checkHoldings(workspace, ledger, note, task);
    if (workspace.kind !== 'desk' && !(await holdsWhatWasSent(workspace, task)))
      note('contents-altered', {});
    checkSafeguards(workspace, ledger, keys, note);

    return {
      checkpoint: checkpointAt(registry, registry.log.head()),
      testedCheckpoint,
      registry: registry.ring.body.id,
      kind: workspace.kind,
      demo: workspace.demo,
      at: workspace.now(),
      auditor: workspace.operator.name,
      people: registry.people.count(),
      enrolled: registry.people.countCaptured(),
      templates,
      logEntries: ledger.entries,
      findings: findings.list(language),
      keys,
      inventory,
    };
  });
}
