import type { OutputOf } from '../../../shared/contract/index.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import type { Workspace } from '../workspace.ts';
import { decode } from './cbor.ts';
import { storedContents } from './contents.ts';
import type { ReceiptHead } from './frames.ts';
import { type Link, requireLink } from './link.ts';
import { writeSealed } from './sealed-file.ts';

const ENTRIES_PER_FRAME = 1000;

/** Where the desk's copy ends, or the very start if this log does not pass through there. */
function logStart({ log }: Registry, { logHead }: Link): ReceiptHead['logFrom'] {
  const shared = logHead && log.after(logHead.number - 1, 1)[0]?.hash === logHead.hash;
  return shared ? logHead : { number: 0, hash: '' };
}

/** It holds all that no bundle has acknowledged, so any receipt makes up for those that were lost. */
export async function exportReceipt(
  workspace: Workspace,
  file: string,
  task: Task,
): Promise<OutputOf<'receipt.export'>> {
  const { registry } = workspace;
  const { log, branchWork } = registry;
  const link = requireLink(registry);
  const { bundle, wiped } = link;
  if (wiped) await workspace.wiper.finish();
  const contents = await storedContents(registry, task);
  await registry.transact(() =>
    workspace.record('receipt-exported', null, { bundle: bundle.number, contents }),
  );

  const { number, hash } = log.head()!;
  const head: ReceiptHead = {
    bundle,
    contents,
    wiped,
    ledger: registry.settings.get<string>('desk-ledger')!,
    operators: Object.fromEntries(registry.operators.list().map(({ id, name }) => [id, name])),
    logFrom: logStart(registry, link),
    logHead: { number, hash },
  };
  const unsent = branchWork.unsent();

  async function* frames(): AsyncGenerator<unknown> {
    yield head;
    for (const [index, { id }] of unsent.entries()) {
      await pace(task, 'exporting', index, unsent.length);
      const enrollment = decode(branchWork.unsentEnrollment(id));
      yield { enrollment, probes: decode(branchWork.unsentProbes(id)) };
    }
    yield null;
    for (let after = head.logFrom.number; after < number;) {
      await pace(task, 'exporting', after, number);
      const entries = log.after(after, ENTRIES_PER_FRAME);
      after = entries.at(-1)!.number;
      yield entries;
    }
    yield null;
  }

  await writeSealed(registry, { kind: 'receipt', file, to: registry.ring.secrets.desk! }, frames());
  await registry.transact(() => {
    branchWork.markExported();
    // No erasure can reach a wiped station, so it keeps no details once they have left for the desk.
    if (wiped) log.eraseDetailsAboutEveryone();
  });
  const entries = number - head.logFrom.number;
  return { bundle: bundle.number, entries, enrollments: unsent.length, wiped };
}
