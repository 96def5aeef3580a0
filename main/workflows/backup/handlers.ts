import type { backupCalls } from '../../../shared/contract/backup.ts';
import type { Handlers } from '../handlers.ts';

export const backupHandlers: Handlers<typeof backupCalls> = {};
