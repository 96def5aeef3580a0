import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { VeilmarkError } from '../../shared/errors.ts';
import type { RegistryKind } from '../../shared/roles.ts';
import { throttled } from './attempts.ts';
import { Database } from './database.ts';
import { partialOf, registryFiles, removeDurably, renameDurably, writeDurably } from './files.ts';
import { lockFolder } from './folder-lock.ts';
import { KeyRing } from './key-ring.ts';
import { plainSecret } from './printed-secret.ts';
import { Registry, RING_VERSION } from './registry.ts';
import { settleReplacement } from './replacement.ts';
import { type Holder, nameTag, readRingFile, type RingFile } from './ring-file.ts';
import { Settings } from './settings.ts';

export type Credentials = { operator: string; passphrase: string } | { recoveryKey: string };

/** What can be told without a passphrase. Null if the folder holds no registry. */
export function peekRegistry(folder: string): { kind: RegistryKind; demo: boolean } | null {
  const files = registryFiles(folder);
  let ring = readRingFile(registryFiles(files.restored).ring);
  if (!ring) {
    if (existsSync(files.creating)) return null;
    ring = readRingFile(files.ring);
    const hasDatabase = Boolean(statSync(files.database, { throwIfNoEntry: false })?.size);
    if (Boolean(ring) !== hasDatabase) throw new VeilmarkError('registry-damaged');
  }
  return ring && { kind: ring.body.kind, demo: ring.body.demo };
}

/** Makes the folder if need be, locks it until the result is called, and clears up after a crash. */
export function claimFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const { lock, database, ring, nextRing, attempts } = registryFiles(folder);
  // SQLite would open these read-only, take no lock, and leave read-only side files behind.
  for (const path of [folder, lock, database])
    if (existsSync(path)) accessSync(path, constants.W_OK);
  const unlockFolder = lockFolder(folder);
  try {
    settleReplacement(folder);
    for (const file of [ring, nextRing, attempts]) rmSync(partialOf(file), { force: true });
    return unlockFolder;
  } catch (error) {
    unlockFolder();
    throw error;
  }
}

/** `populate` runs in the first transaction, and must add an operator. */
export async function createRegistry(
  folder: string,
  { kind, demo }: { kind: RegistryKind; demo: boolean },
  populate: (registry: Registry) => Promise<void>,
): Promise<Registry> {
  const files = registryFiles(folder);
  const unlockFolder = claimFolder(folder);
  let database: Database | undefined;
  try {
    if (peekRegistry(folder)) throw new VeilmarkError('registry-exists', { folder });
    writeDurably(files.creating, '');
    for (const file of [files.writeAheadLog, files.writeAheadIndex]) rmSync(file, { force: true });
    writeFileSync(files.database, '', { mode: 0o600 });

    const ring = KeyRing.create(kind, demo);
    database = new Database(files.database, ring.databaseKeys[0]);
    database.migrate();
    const registry = new Registry(folder, database, ring, unlockFolder);
    await registry.transact(() => populate(registry));
    await registry.exclusively(() => removeDurably(files.creating));
    return registry;
  } catch (error) {
    database?.close();
    unlockFolder();
    throw error;
  }
}

function holderOf({ body }: RingFile, credentials: Credentials): Holder | undefined {
  return body.holders.find(({ role, nameTag: tag }) =>
    'recoveryKey' in credentials
      ? role === 'recovery'
      : role !== 'recovery' && tag === nameTag(body.id, credentials.operator),
  );
}

/** Opens the first of the rings that the credentials fit. */
export async function openRing(
  folder: string,
  rings: RingFile[],
  credentials: Credentials,
  now: number,
): Promise<{ ring: KeyRing; holder: Holder }> {
  const recovering = 'recoveryKey' in credentials;
  const secret = recovering ? plainSecret(credentials.recoveryKey) : credentials.passphrase;
  const opened = await throttled(
    folder,
    holderOf(rings[0], credentials)?.id ?? 'unknown',
    now,
    async () => {
      for (const file of rings) {
        const holder = holderOf(file, credentials);
        const ring = holder && (await KeyRing.open(file, holder, secret));
        if (ring) return { ring, holder };
      }
      return null;
    },
  );
  if (!opened) throw new VeilmarkError(recovering ? 'wrong-recovery-key' : 'wrong-passphrase');
  return opened;
}

export async function openRegistry(
  folder: string,
  credentials: Credentials,
  now: number,
): Promise<{ registry: Registry; holder: Holder }> {
  if (!peekRegistry(folder)) throw new VeilmarkError('registry-absent', { folder });
  return openClaimed(folder, claimFolder(folder), credentials, now);
}

/** `unlockFolder` is called when the registry closes, or fails to open. */
export async function openClaimed(
  folder: string,
  unlockFolder: () => void,
  credentials: Credentials,
  now: number,
): Promise<{ registry: Registry; holder: Holder }> {
  const files = registryFiles(folder);
  let database: Database | undefined;
  try {
    const current = readRingFile(files.ring)!;
    const next = readRingFile(files.nextRing);
    let { ring, holder } = await openRing(
      folder,
      next ? [current, next] : [current],
      credentials,
      now,
    );
    database = Database.open(files.database, ring.databaseKeys);

    const version = new Settings(database).get<number>(RING_VERSION);
    const committed = [current, next].find((file) => file?.body.version === version);
    if (!committed) throw new VeilmarkError('registry-damaged');
    if (committed === next) renameDurably(files.nextRing, files.ring);
    else rmSync(files.nextRing, { force: true });
    if (ring.body !== committed.body)
      ({ ring, holder } = await openRing(folder, [committed], credentials, now));

    database.migrate();
    const registry = new Registry(folder, database, ring, unlockFolder);
    await registry.recover();
    return { registry, holder };
  } catch (error) {
    database?.close();
    unlockFolder();
    throw error;
  }
}
