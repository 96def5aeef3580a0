import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

interface Options {
  /** Kills it this long after that many changes to its files. The first change is 1. */
  kill?: { afterChanges: number; delayMs: number };
  /** The most that it can write to any one file, as on a disk with little room. */
  fileLimitKb?: number;
  /** The user to become, since permissions do not bind root. */
  user?: number;
}

const VICTIM = join(import.meta.dirname, 'victim.ts');

/** Runs a scenario in a child process, which is the only process that this ever kills. */
export async function runVictim(
  name: string,
  folder: string,
  { kill, fileLimitKb, user }: Options = {},
) {
  const command = [
    process.execPath,
    '--conditions=source',
    VICTIM,
    name,
    folder,
    String(user ?? ''),
  ];
  // POSIX counts this limit in blocks of 512 bytes.
  if (fileLimitKb !== undefined)
    command.unshift('sh', '-c', `ulimit -f ${2 * fileLimitKb} && exec "$@"`, 'sh');
  const child = spawn(command[0], command.slice(1), { stdio: ['ignore', 'pipe', 'inherit'] });

  const run = { acknowledged: 0, refused: null, changes: 0, killed: false };
  let started = false;
  createInterface(child.stdout).on('line', (line) => {
    started = true;
    Object.assign(run, JSON.parse(line));
  });
  const registry = join(folder, 'registry');
  mkdirSync(registry, { recursive: true });
  const watchers = [folder, registry].map((watched) =>
    watch(watched, () => {
      if (!started || ++run.changes !== kill?.afterChanges) return;
      if (kill.delayMs < 1) child.kill('SIGKILL');
      else setTimeout(() => child.kill('SIGKILL'), kill.delayMs);
    }),
  );
  const [, signal] = await once(child, 'close');
  for (const watcher of watchers) watcher.close();
  return { ...run, killed: signal === 'SIGKILL' };
}
