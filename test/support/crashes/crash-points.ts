import fs, { cpSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

/** The files as a kill would leave them. SQLite rebuilds its index, and the system drops its locks. */
export function copyOfFiles(folder: string, copy: string) {
  cpSync(folder, copy, { recursive: true, filter: (file) => !/-shm$|\.lock$/.test(file) });
}

/** Calls `visit` before each rename and after each flush that `work` makes: between all its steps on disk. */
export async function atEachCrashPoint(work: () => Promise<void>, visit: () => void) {
  const { renameSync, fsyncSync } = fs;
  fs.renameSync = (...args) => (visit(), renameSync(...args));
  fs.fsyncSync = (...args) => (fsyncSync(...args), visit());
  syncBuiltinESMExports();
  try {
    await work();
  } finally {
    Object.assign(fs, { renameSync, fsyncSync });
    syncBuiltinESMExports();
  }
}
