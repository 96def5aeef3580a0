import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where the registry is kept when nobody says otherwise. */
export function defaultRegistryFolder(): string {
  return join(homedir(), '.veilmark', 'registry');
}
