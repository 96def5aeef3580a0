import { readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { VeilmarkError } from '../../shared/errors.ts';
import { registryFiles, writeDurably } from './files.ts';

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 300_000;

const attemptsSchema = z.record(z.string(), z.object({ failures: z.int(), at: z.number() }));
type Attempts = z.infer<typeof attemptsSchema>;

function readAttempts(file: string): Attempts {
  try {
    return attemptsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    // This file only slows guessing at the keyboard, so losing it must not shut anyone out.
    return {};
  }
}

/** Runs a passphrase check, which gives null when wrong. Repeated failures must wait ever longer. */
export async function throttled<Result>(
  folder: string,
  holderId: string,
  now: number,
  check: () => Promise<Result | null>,
): Promise<Result | null> {
  const file = registryFiles(folder).attempts;
  const { [holderId]: before, ...others } = readAttempts(file);
  const failures = before?.failures ?? 0;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (failures - FREE_TRIES), LONGEST_WAIT_MS);
  // The distance is absolute so that a clock set back does not make the wait endless.
  const left = failures < FREE_TRIES ? 0 : wait - Math.abs(now - before.at);
  if (left > 0) throw new VeilmarkError('too-many-attempts', { seconds: Math.ceil(left / 1000) });

  const result = await check();
  const attempts = result ? others : { ...others, [holderId]: { failures: failures + 1, at: now } };
  if (Object.keys(attempts).length > 0) writeDurably(file, JSON.stringify(attempts));
  else rmSync(file, { force: true });
  return result;
}
