// A whole registry is replaced in one rename: of the folder that its successor was prepared in.
// Whoever next claims the registry's folder finishes the moves that follow, or clears the attempt.
import { randomUUID } from 'node:crypto';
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

/** A new place for the old files. They are kept, as they may hold work that no backup does. */
export function setAsideFolder(folder: string, now: number): string {
  const day = new Date(now).toISOString().slice(0, 10);
  return join(registryFiles(folder).replaced, `${day}-${randomUUID().slice(0, 8)}`);
}

/** The successor and the old registry must be closed. `setAside` is null if there is no old one. */
export function commitReplacement(folder: string, setAside: string | null): void {
  const { restoring, restored } = registryFiles(folder);
  if (setAside) writeDurably(setAsideNote(restoring), basename(setAside));
  renameDurably(restoring, restored);
  settleReplacement(folder);
}

function clearOldFiles(folder: string): void {
  const files = registryFiles(folder);
  const note = setAsideNote(files.restored);
  const old = [
    files.writeAheadLog,
    files.writeAheadIndex,
    files.database,
    files.nextRing,
    files.ring,
  ];
  if (existsSync(note)) {
    const setAside = join(files.replaced, basename(readFileSync(note, 'utf8')));
    mkdirSync(setAside, { recursive: true, mode: 0o700 });
    for (const file of old.filter((path) => existsSync(path)))
      renameDurably(file, join(setAside, basename(file)));
  }
  for (const file of [...old, files.attempts, files.creating]) removeDurably(file);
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
