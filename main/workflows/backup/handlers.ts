import type { backupCalls } from '../../../shared/contract/backup.ts';
import type { Handlers } from '../handlers.ts';
import { checkBackup } from './check.ts';
import { BackupMaker } from './make.ts';
import { backupStatus } from './status.ts';

export const backupHandlers: Handlers<typeof backupCalls> = {
  'backup.status': backupStatus,
  'backup.make': (workspace, { file }, task) => workspace.use(BackupMaker).make(file, task),
  'backup.check': (_session, request, task) => checkBackup(request, task),
  'backup.plan': async (session, request) =>
    (await import('./restore.ts')).planRestore(session, request),
  'backup.restore': async (session, request, task) =>
    (await import('./restore.ts')).restoreBackup(session, request, task),
};
