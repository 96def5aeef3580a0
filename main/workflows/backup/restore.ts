import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Restoration, RestorePlan } from '../../../shared/contract/backup.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Task } from '../../../shared/progress.ts';
import { claimFolder } from '../../store/open.ts';
import {
  beginReplacement,
  commitReplacement,
  setAsideFolder,
  settleReplacement,
} from '../../store/replacement.ts';
import { requireStrong } from '../accounts/passphrases.ts';
import type { Session } from '../session.ts';
import { type Backup, type BackupHead, decodeBackup } from './backup-file.ts';
import { planOf, requireDecided } from './plan.ts';
import { prepare } from './prepare.ts';
import { type Present, readPresent, revokedSince } from './present.ts';

/** Runs `work` with the backup open, the session locked and the folder claimed. */
async function withBackup<Result>(
  session: Session,
  { file, recoveryKey }: RequestOf<'backup.plan'>,
  work: (backup: Backup) => Promise<Result>,
): Promise<Result> {
  const source = await open(file);
  let unlockFolder: (() => void) | undefined;
  try {
    const backup = await decodeBackup(source, recoveryKey);
    await session.leave();
    unlockFolder = claimFolder(session.options.folder);
    return await work(backup);
  } finally {
    unlockFolder?.();
    await source.close();
  }
}

async function withPresent<Result>(
  { options: { folder, now } }: Session,
  { recoveryKey, currentRecoveryKey }: RequestOf<'backup.plan'>,
  head: BackupHead,
  work: (present: Present) => Promise<Result>,
): Promise<Result> {
  const present = await readPresent(folder, head, currentRecoveryKey || recoveryKey, now());
  return work(present).finally(() => present.registry?.close());
}

export function planRestore(
  session: Session,
  request: RequestOf<'backup.plan'>,
): Promise<RestorePlan> {
  return withBackup(session, request, ({ head }) =>
    withPresent(session, request, head, (present) => planOf(head, present)),
  );
}

export async function restoreBackup(
  session: Session,
  request: RequestOf<'backup.restore'>,
  task: Task,
): Promise<Restoration> {
  const { folder, now } = session.options;
  await requireStrong(request.passphrase, request.operator);
  return withBackup(session, request, async (backup) => {
    const { head } = backup;
    try {
      const restoration = await withPresent(session, request, head, async (present) => {
        const chosen = requireDecided(await planOf(head, present), head, request);
        const revokedKeys = [...new Set([...revokedSince(present, head), ...chosen])];
        const setAside =
          present.holds === 'nothing' ? null : resolve(setAsideFolder(folder, now()));
        const restore = { session, request, head, present, revokedKeys, setAside, task };
        return prepare(beginReplacement(folder), backup, restore);
      });
      commitReplacement(folder, restoration.setAside);
      return restoration;
    } catch (error) {
      settleReplacement(folder);
      throw error;
    }
  });
}
