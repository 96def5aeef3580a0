// What the folder holds before a restore, read as far as its damage allows.
import { existsSync } from 'node:fs';
import type { RestorePlan } from '../../../shared/contract/backup.ts';
import { toFault, VeilmarkError } from '../../../shared/errors.ts';
import { registryFiles } from '../../store/files.ts';
import type { KeyRing } from '../../store/key-ring.ts';
import { openClaimed, openRing, peekRegistry } from '../../store/open.ts';
import type { Registry } from '../../store/registry.ts';
import { readRingFile } from '../../store/ring-file.ts';
import type { BackupHead } from './backup-file.ts';

export interface Present {
  holds: RestorePlan['replaces'];
  /** Each is null unless it is the backup's own registry's, and sound. */
  ring: KeyRing | null;
  registry: Registry | null;
  /** Whether its log goes on from the backup's, so that it knows all that has happened since. */
  followsBackup: boolean;
}

/** Damage to these does not hide what was revoked. */
const BULK_TABLES = ['templates', 'log', 'log_details'];

/** Null if what it reads is damaged. */
export async function unlessDamaged<Value>(
  read: () => Value | Promise<Value>,
): Promise<Value | null> {
  try {
    return await read();
  } catch (error) {
    if (toFault(error).code === 'registry-damaged') return null;
    throw error;
  }
}

function isSound({ database }: Registry): boolean {
  return database
    .column<string>(`SELECT name FROM sqlite_schema WHERE type = 'table'`)
    .filter((table) => !BULK_TABLES.includes(table))
    .every(
      (table) => database.value<string>('SELECT * FROM pragma_quick_check(?)', table) === 'ok',
    );
}

async function soundRegistry(
  folder: string,
  recoveryKey: string,
  now: number,
): Promise<Registry | null> {
  const opened = await unlessDamaged(
    () => peekRegistry(folder) && openClaimed(folder, () => {}, { recoveryKey }, now),
  );
  if (!opened) return null;
  if (await unlessDamaged(() => isSound(opened.registry))) return opened.registry;
  await opened.registry.close();
  return null;
}

/** Only the holder of a registry's own recovery key may replace it. */
async function presentRing(
  folder: string,
  recoveryKey: string,
  now: number,
): Promise<KeyRing | null> {
  const { ring, nextRing } = registryFiles(folder);
  const read = await Promise.all(
    [nextRing, ring].map((file) => unlessDamaged(() => readRingFile(file))),
  );
  const rings = read.filter((file) => file !== null);
  if (rings.length === 0) return null;
  try {
    return (await unlessDamaged(() => openRing(folder, rings, { recoveryKey }, now)))?.ring ?? null;
  } catch (error) {
    if (toFault(error).code !== 'wrong-recovery-key') throw error;
    throw new VeilmarkError('current-recovery-key-needed', { folder });
  }
}

/** The folder must be claimed. The caller closes the registry, if there is one. */
export async function readPresent(
  folder: string,
  head: BackupHead,
  recoveryKey: string,
  now: number,
): Promise<Present> {
  const unknown = { ring: null, registry: null, followsBackup: false };
  const files = registryFiles(folder);
  if (existsSync(files.creating) || ![files.ring, files.database].some((file) => existsSync(file)))
    return { ...unknown, holds: 'nothing' };

  const ring = await presentRing(folder, recoveryKey, now);
  if (!ring) return { ...unknown, holds: 'damaged' };
  if (ring.body.id !== head.ring.body.id) return { ...unknown, holds: 'other-registry' };
  const registry = await soundRegistry(folder, recoveryKey, now);
  if (!registry) return { ...unknown, ring, holds: 'damaged' };

  const sharedEntry = await unlessDamaged(() => registry.log.after(head.log.number - 1, 1)[0]);
  return {
    holds: 'readable',
    ring: registry.ring,
    registry,
    followsBackup: sharedEntry?.hash === head.log.hash,
  };
}

/** The backup's keys that the present registry has revoked, or has given to another group. */
export function revokedSince({ ring, registry }: Present, head: BackupHead): string[] {
  if (registry) {
    const keys = new Map(registry.keys.all().map((key) => [key.id, key]));
    return head.keys.flatMap(({ id, group }) => {
      const now = keys.get(id);
      return now?.state === 'revoked' || (group && now?.group && now.group !== group) ? [id] : [];
    });
  }
  // A ring holds just the live keys, but one older than the backup never had its newer ones.
  if (!ring || ring.body.version < head.ring.body.version) return [];
  return head.keys.map(({ id }) => id).filter((id) => !(id in ring.secrets.keys));
}
