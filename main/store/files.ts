import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const NAMES = {
  database: 'registry.db',
  writeAheadLog: 'registry.db-wal',
  writeAheadIndex: 'registry.db-shm',
  ring: 'keyring.json',
  nextRing: 'keyring.next.json',
  lock: 'registry.lock',
  attempts: 'attempts.json',
  /** Present while a registry is being made, so that an interrupted start is not taken for damage. */
  creating: 'registry.creating',
  /** Folders: a replacement while it is being prepared, and once it is whole. */
  restoring: 'registry.restoring',
  restored: 'registry.restored',
  /** A folder of the registries that restores replaced, each in a folder of its own. */
  replaced: 'registry.replaced',
};

export type RegistryFiles = Record<keyof typeof NAMES, string>;

export function registryFiles(folder: string): RegistryFiles {
  const paths = Object.entries(NAMES).map(([file, name]) => [file, join(folder, name)]);
  return Object.fromEntries(paths) as RegistryFiles;
}

/** Where a file is written before it takes its name. A fixed name lets a crash's be cleared. */
export const partialOf = (file: string): string => `${file}.partial`;

const OWNER_ONLY_AND_FLUSHED = { mode: 0o600, flag: 'wx', flush: true };

/** A rename is not on disk until its folder is. Windows cannot open a folder, and needs no help. */
function syncFolderOf(file: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(file), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** After a crash or a full disk the file is whole, old or new. Only its owner can read it. */
export function writeDurably(file: string, contents: string | Uint8Array): void {
  const partial = partialOf(file);
  rmSync(partial, { force: true });
  try {
    writeFileSync(partial, contents, OWNER_ONLY_AND_FLUSHED);
    renameDurably(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/**
 * The same, for contents too large to hold. If they end in an error, the old file stays. `place`
 * may put the last step, the rename, inside a transaction.
 */
export async function writeStreamDurably(
  file: string,
  contents: AsyncIterable<Uint8Array>,
  place: (rename: () => void) => void | Promise<void> = (rename) => rename(),
): Promise<void> {
  const partial = partialOf(file);
  rmSync(partial, { force: true });
  try {
    await writeFile(partial, contents, OWNER_ONLY_AND_FLUSHED);
    await place(() => renameDurably(partial, file));
  } finally {
    rmSync(partial, { force: true });
  }
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  syncFolderOf(to);
}

export function removeDurably(file: string): void {
  rmSync(file, { recursive: true, force: true });
  syncFolderOf(file);
}
