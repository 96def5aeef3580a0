import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { BackupSummary } from '../../../shared/contract/backup.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Task } from '../../../shared/progress.ts';
import { decodeBackup } from './backup-file.ts';

export async function checkBackup(
  { file, recoveryKey }: RequestOf<'backup.check'>,
  task: Task,
): Promise<BackupSummary> {
  const source = await open(file);
  try {
    const backup = await decodeBackup(source, recoveryKey);
    await finished(Readable.from(backup.database(task)).resume());
    return { madeAt: backup.head.madeAt, people: backup.head.people };
  } finally {
    await source.close();
  }
}
