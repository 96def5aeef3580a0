import type { BackupRecord, BackupStatus } from '../../../shared/contract/backup.ts';
import { detailsOf, type LogEntry } from '../../store/audit-log.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';

const DAY_MS = 86_400_000;

/**
 * The copies made after a log entry, oldest first and each place once. A restore lists those that
 * the log it brings back cannot know of.
 */
export function backupsAfter({ log }: Registry, entryNumber: number): BackupRecord[] {
  const records = [...log.ofAction('backup-made'), ...log.ofAction('restored')]
    .filter(({ number }) => number > entryNumber)
    .sort((a, b) => a.number - b.number)
    .flatMap((entry) => {
      const { file, backups } = detailsOf(entry) as { file: string; backups?: BackupRecord[] };
      return backups ?? [{ file, at: entry.at }];
    });
  const byFile = new Map(records.map((record) => [record.file, record]));
  return [...byFile.values()].sort((a, b) => a.at - b.at);
}

function dueReason(workspace: Workspace): BackupStatus['due'] {
  const { log, people } = workspace.registry;
  if (workspace.demo || people.count() === 0) return null;
  const made = log.ofAction('backup-made').at(-1);
  const restored = log.ofAction('restored').at(-1);
  const replaced = log.ofAction('recovery-key-replaced').at(-1);
  const numberOf = (entry?: LogEntry): number => entry?.number ?? 0;
  if ((made ?? restored) && numberOf(replaced) > numberOf(made)) return 'recovery-key-replaced';

  const last =
    numberOf(restored) > numberOf(made) ? (detailsOf(restored!).madeAt as number) : made?.at;
  // The distance is absolute so that a backup made under a wrong clock does not silence this.
  const age = Math.abs(workspace.now() - (last ?? log.after(0, 1)[0].at));
  if (age < workspace.policy.backupReminderDays * DAY_MS) return null;
  return last === undefined ? 'never' : 'overdue';
}

export function backupStatus(workspace: Workspace): BackupStatus {
  return { backups: backupsAfter(workspace.registry, 0).reverse(), due: dueReason(workspace) };
}
