import Database from 'better-sqlite3';
import { registryFiles } from './files.ts';

/**
 * Keeps other instances out of a registry until the result is called. It borrows SQLite's file
 * lock, which the system releases if the process dies.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(registryFiles(folder).lock, { timeout: 0 });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => lock.close();
}
