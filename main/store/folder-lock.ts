import { statSync, truncateSync } from 'node:fs';
import Database from 'better-sqlite3';
import { registryFiles } from './files.ts';

/**
 * Keeps other instances out of a registry until the result is called. It borrows SQLite's file
 * lock, which the system releases if the process dies.
 */
export function lockFolder(folder: string): () => void {
  const file = registryFiles(folder).lock;
  // It holds nothing, so damage to it must not shut anyone out.
  if (statSync(file, { throwIfNoEntry: false })?.size) truncateSync(file);
  const lock = new Database(file, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => lock.close();
}
