import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Registry } from '../store/registry.ts';

/** Resolves a path to write to. A slip of the hand must not overwrite the registry itself. */
export function outputFile(registry: Registry, file: string): string {
  const path = resolve(file);
  if (realpathSync(dirname(path)) === realpathSync(registry.folder))
    throw new VeilmarkError('inside-registry');
  return path;
}
