import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export type RegistryFiles = Record<'database' | 'ring' | 'nextRing' | 'lock' | 'attempts', string>;

export function registryFiles(folder: string): RegistryFiles {
  return {
    database: join(folder, 'registry.db'),
    ring: join(folder, 'keyring.json'),
    nextRing: join(folder, 'keyring.next.json'),
    lock: join(folder, 'registry.lock'),
    attempts: join(folder, 'attempts.json'),
  };
}

/** A rename is not on disk until its folder is. Windows cannot open a folder, and needs no help. */
function syncFolderOf(file: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(file), 'r');
  fsyncSync(folder);
  closeSync(folder);
}

/** After a crash the file is whole, old or new. Only its owner can read it. */
export function writeDurably(file: string, contents: string | Buffer): void {
  writeFileAtomic.sync(file, contents, { mode: 0o600 });
  syncFolderOf(file);
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  syncFolderOf(to);
}

export function removeDurably(file: string): void {
  rmSync(file);
  syncFolderOf(file);
}
