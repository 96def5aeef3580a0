import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { randomKey } from '../../main/store/crypto.ts';
import { Database } from '../../main/store/database.ts';
import { flipByte } from '../support/backups.ts';
import { scratchFolder } from '../support/desk.ts';

function blank(key = randomKey()) {
  const file = join(scratchFolder(), 'test.db');
  writeFileSync(file, '');
  const database = new Database(file, key);
  onTestFinished(() => database.close());
  return { database, file, key };
}

const FIRST = 'CREATE TABLE notes (text); INSERT INTO notes VALUES (1)';

test('each migration is applied once, in order, and whole or not at all', () => {
  const { database } = blank();
  const second = 'INSERT INTO notes VALUES (2)';
  const third = 'CREATE TABLE more (text); INSERT INTO notes VALUES (3)';
  expect(() =>
    database.migrate([FIRST, second, `${third}; INSERT INTO nowhere VALUES (4)`]),
  ).toThrow('nowhere');
  expect(database.version).toBe(2);
  expect(database.column('SELECT name FROM sqlite_schema')).toEqual(['notes']);

  database.migrate([FIRST, second, third]);
  database.migrate([FIRST, second, third]);
  expect(database.version).toBe(3);
  expect(database.column('SELECT text FROM notes')).toEqual([1, 2, 3]);
});

test('a change of key that meets a damaged page fails, and the old key still opens the rest', () => {
  const { database, file, key } = blank();
  database.migrate([`${FIRST}; CREATE TABLE harmed (text); CREATE TABLE last AS SELECT 7 AS text`]);
  database.close();
  flipByte(file, 2 * 8192 + 100);

  const opened = new Database(file, key);
  expect(() => opened.changeKey(randomKey())).toThrow();
  expect(opened.value('SELECT text FROM last')).toBe(7);
  opened.close();
  const again = new Database(file, key);
  expect(again.value('SELECT text FROM notes')).toBe(1);
  again.close();
});
