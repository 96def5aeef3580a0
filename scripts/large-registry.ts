// The registry that the measurements run on: synthetic people, and a station group `camp`.
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillWithSyntheticPeople } from '../main/workflows/bench/fill.ts';
import { Session } from '../main/workflows/session.ts';

/** Their passphrase is cheap to check, which leaves its cost out of the timings. */
export const ADMIN = { operator: 'admin', passphrase: 'lantern walrus copper meadow' };
export const CHEAP = 4;
export const UNWATCHED = { report() {}, signal: new AbortController().signal };

/** Two eyes under all seven keys would take 22 GB for a million people. */
const MOST_IN_FULL = 100_000;

async function fill(folder: string, people: number): Promise<void> {
  const session = new Session({ folder, passphraseCost: CHEAP });
  await session.call('session.create', ADMIN);
  await session.call('groups.add', { group: 'camp' });
  const { keys, database } = session.workspace!.registry;
  database.run('PRAGMA cache_size = -500000');
  const reduced = {
    sites: ['left-eye'] as const,
    keys: [keys.own(), keys.activeIn('camp')!],
  };
  await fillWithSyntheticPeople(
    session.workspace!,
    people,
    UNWATCHED,
    people > MOST_IN_FULL ? reduced : {},
  );
  await session.close();
}

/** A scratch folder that holds a `registry`. One filled in `cache` is copied, and kept for next time. */
export async function largeRegistry(people: number, cache?: string) {
  const scratch = mkdtempSync(join(cache ?? tmpdir(), 'veilmark-measure-'));
  const folder = join(scratch, 'registry');
  if (!cache) await fill(folder, people);
  else {
    const kept = join(cache, String(people));
    if (!existsSync(`${kept}.filled`)) {
      rmSync(kept, { recursive: true, force: true });
      await fill(kept, people);
      writeFileSync(`${kept}.filled`, '');
    }
    cpSync(kept, folder, { recursive: true });
  }
  return { scratch, folder, [Symbol.dispose]: () => rmSync(scratch, { recursive: true }) };
}
