// A whole registry is replaced in one rename: of the folder that its successor was prepared in.
// Whoever next claims the registry's folder finishes the moves that follow, or clears the attempt.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { registryFiles, removeDurably, renameDurably, writeDurably } from './files.ts';

const setAsideNote = (prepared: string): string => join(prepared, 'set-aside');

/** An empty folder to prepare the successor in. */
export function beginReplacement(folder: string): string {
  const { restoring } = registryFiles(folder);
  mkdirSync(restoring, { mode: 0o700 });
  return restoring;
}

/** The successor must be closed. The old files are deleted, or moved to the subfolder `setAside`. */
export function commitReplacement(folder: string, setAside: string | null): void {
  const { restoring, restored } = registryFiles(folder);
  if (setAside) writeDurably(setAsideNote(restoring), setAside);
  renameDurably(restoring, restored);
  settleReplacement(folder);
}

function clearOldFiles(folder: string): void {
  const files = registryFiles(folder);
  const note = setAsideNote(files.restored);
  const aside = existsSync(note) && join(folder, basename(readFileSync(note, 'utf8')));
  const old = [
    files.writeAheadLog,
    files.writeAheadIndex,
    files.database,
    files.nextRing,
    files.ring,
  ];
  for (const file of old.filter((path) => existsSync(path))) {
    if (aside) {
      mkdirSync(aside, { recursive: true, mode: 0o700 });
      renameDurably(file, join(aside, basename(file)));
    } else {
      removeDurably(file);
    }
  }
  removeDurably(files.creating);
}

/** Needs the folder's lock. Each step is safe to repeat. */
export function settleReplacement(folder: string): void {
  const files = registryFiles(folder);
  if (existsSync(files.restoring)) removeDurably(files.restoring);
  if (!existsSync(files.restored)) return;
  const successor = registryFiles(files.restored);
  if (existsSync(successor.database)) {
    clearOldFiles(folder);
    renameDurably(successor.database, files.database);
  }
  if (existsSync(successor.ring)) renameDurably(successor.ring, files.ring);
  removeDurably(files.restored);
}
