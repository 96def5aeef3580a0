import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { ADMINISTRATORS, MAIN_DESK, type Operator, ROLES } from '../roles.ts';
import { type Calls, returns } from './call.ts';
import { credentials, name, nothing, path } from './fields.ts';
import type { KeyCoverage } from './keys.ts';

export const BACKUP_EXTENSION = 'veilmark-backup';

/** A file, or a folder that a restore set aside, which holds people as they were at one time. */
export interface BackupRecord {
  file: string;
  at: number;
}

export interface BackupStatus {
  /** Newest first. */
  backups: BackupRecord[];
  /** Why a backup is due, or null if none is. */
  due: 'never' | 'overdue' | 'recovery-key-replaced' | null;
}

export interface BackupSummary {
  madeAt: number;
  people: number;
}

export interface RestorePlan extends BackupSummary {
  /** What the folder holds. Only from `readable` can every later revocation be replayed. */
  replaces: 'nothing' | 'readable' | 'damaged' | 'other-registry';
  /** People enrolled since the backup, who must enroll again. Null if that cannot be told. */
  lostEnrollments: number | null;
  /** Keys that nothing here can vouch for. Each must be kept or revoked. */
  keys: Pick<KeyCoverage, 'id' | 'pool' | 'group' | 'createdAt'>[];
  /** Operators whom nothing here can vouch for. Those not kept are disabled. */
  operators: Omit<Operator, 'id'>[];
}

/** Selects the wording of the message `restore.key`. */
export function keyKind({ pool, group }: RestorePlan['keys'][number]): string {
  if (pool === 'desk') return group ? 'desk' : 'deskSpare';
  return group ? 'group' : 'spare';
}

export interface Restoration extends BackupSummary {
  /** What the backup would have brought back, and was taken away again. */
  replayed: Record<'keys' | 'revoked' | 'erased' | 'suspended' | 'cards', number>;
  /** A new one, shown this once, unless the folder's own still holds. */
  recoveryKey: string | null;
  /** Where the files of the registry that it replaced were moved. */
  setAside: string | null;
}

const recoveryKey = z.string().max(LIMITS.nameLength);
const backup = z.strictObject({ file: path, recoveryKey });
/** `currentRecoveryKey` opens the registry in the folder, where that differs from the backup's. */
const source = backup.extend({ currentRecoveryKey: recoveryKey.optional() });
/** Each is a key's ID, or its first eight characters as screens show them. */
const keyIds = z
  .array(z.string().trim().toLowerCase().min(8).max(36))
  .max(LIMITS.groups + 2 * LIMITS.spares)
  .default([]);

export const backupCalls = {
  'backup.status': {
    roles: ROLES,
    at: MAIN_DESK,
    concurrent: true,
    input: nothing,
    output: returns<BackupStatus>(),
  },
  /** Concurrent so that the desk goes on working: all it writes is one log entry. */
  'backup.make': {
    roles: ADMINISTRATORS,
    at: MAIN_DESK,
    concurrent: true,
    input: z.strictObject({ file: path }),
    output: returns<BackupSummary & { file: string }>(),
  },
  /** Reads a whole backup, and touches no registry. */
  'backup.check': {
    roles: 'anyone',
    concurrent: true,
    input: backup,
    output: returns<BackupSummary>(),
  },
  /** Locks, and says what a restore would do. */
  'backup.plan': { roles: 'anyone', input: source, output: returns<RestorePlan>() },
  /** Gives an administrator a new passphrase, adding them if need be, and ends locked. */
  'backup.restore': {
    roles: 'anyone',
    input: source.extend({
      ...credentials.shape,
      keepKeys: keyIds,
      revokeKeys: keyIds,
      keepOperators: z.array(name).max(1000).default([]),
      /** Set once the operator has seen what the restore replaces. */
      confirm: z.boolean().default(false),
    }),
    output: returns<Restoration>(),
  },
} as const satisfies Calls;
