import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { fillWithSyntheticPeople } from '../../main/workflows/bench/fill.ts';
import { PASSPHRASE, TestDesk } from './desk.ts';

export { syntheticId as id } from '../../main/workflows/bench/fill.ts';

export const NEW_PASSPHRASE = 'harbour violin quartz pelican';
export const UNWATCHED = { report() {}, signal: new AbortController().signal };

/** Enrolls people from drawn features, which takes no image and no worker. */
export const fill = (desk: TestDesk, count: number) =>
  fillWithSyntheticPeople(desk.session.workspace!, count, UNWATCHED, { sites: ['left-eye'] });

export async function filledDesk(count: number, options = {}) {
  const desk = await TestDesk.create(options);
  await fill(desk, count);
  return desk;
}

export async function backUp(desk: TestDesk, name = 'desk.veilmark-backup') {
  const { file } = await desk.call('backup.make', { file: join(desk.scratch, name) });
  return { file, recoveryKey: desk.recoveryKey };
}

/** Restores, keeping every key that it asks about and is not told to revoke, and unlocks. */
export async function restore(desk: TestDesk, source, answers = {}) {
  const { keys } = await desk.call('backup.plan', source);
  const request = {
    ...source,
    operator: 'admin',
    passphrase: PASSPHRASE,
    keepKeys: keys.map(({ id }) => id).filter((id) => !answers.revokeKeys?.includes(id)),
    confirm: true,
    ...answers,
  };
  const restoration = await desk.call('backup.restore', request);
  await desk.unlock(request.operator, request.passphrase);
  return restoration;
}

export async function expectCleanAudit(desk: TestDesk) {
  expect((await desk.call('audit.run')).findings).toEqual([]);
}

/** The digest of each file that holds a registry's data. */
export function contentsOf(folder: string) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => statSync(join(folder, name)).isFile() && !/attempts|lock/.test(name),
  );
  const digest = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(files.map((name) => [name, digest(name)]));
}

export function flipByte(file: string, at: number) {
  const bytes = readFileSync(file);
  bytes[at < 0 ? bytes.length + at : at] ^= 1;
  writeFileSync(file, bytes);
}

/** Locks the desk and damages the first page of a table. */
export async function damageTable(desk: TestDesk, table: string) {
  const { database } = desk.registry;
  const page = database.value('SELECT rootpage FROM sqlite_schema WHERE name = ?', table);
  const at = (page - 1) * database.value('PRAGMA page_size') + 100;
  await desk.call('session.lock');
  flipByte(join(desk.folder, 'registry.db'), at);
}
