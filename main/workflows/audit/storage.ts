import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import Sqlite from 'better-sqlite3';
import { LIMITS } from '../../../shared/limits.ts';
import type { Task } from '../../../shared/progress.ts';
import { registryFiles } from '../../store/files.ts';
import { MIGRATIONS } from '../../store/migrations/index.ts';
import type { Registry } from '../../store/registry.ts';
import { SETTING_NAMES } from '../../store/settings.ts';
import { pace } from '../pace.ts';
import type { Note } from './findings.ts';

const SCHEMA = `SELECT type, name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'`;
type SchemaRow = Record<'type' | 'name' | 'sql', string>;

/** SQLite's side files, and the name under which a file is written before it is renamed. */
const PASSING_SUFFIX = /(-wal|-shm|-journal|\.\d+)$/;
const FILE_MANAGERS_OWN = ['.DS_Store', 'Thumbs.db', 'desktop.ini', 'lost+found'];

/** Rows that the product would not have written, and in which an image or a code could sit. */
const FOREIGN_ROWS: Record<string, string> = {
  people: `length(id) > ${LIMITS.idLength} OR length(name) > ${LIMITS.nameLength}`,
  sites: `length(exception) > ${LIMITS.reasonLength}`,
  consents: `length(guardian) > ${LIMITS.nameLength}`,
  log_details: 'number NOT IN (SELECT number FROM log)',
};

function expectedSchema(): SchemaRow[] {
  const blank = new Sqlite(':memory:');
  for (const migration of MIGRATIONS) blank.exec(migration);
  const schema = blank.prepare<[], SchemaRow>(SCHEMA).all();
  blank.close();
  return schema;
}

/** Looks for anything kept that the product does not keep, and for damaged tables and indexes. */
export async function checkStorage(
  { database, folder }: Registry,
  note: Note,
  task: Task,
): Promise<void> {
  const own = [
    ...Object.values(registryFiles(folder)).map((file) => basename(file)),
    ...FILE_MANAGERS_OWN,
  ];
  for (const name of readdirSync(folder))
    if (!own.includes(name.replace(PASSING_SUFFIX, ''))) note('foreign-file', { name });

  const expected = expectedSchema();
  const found = database.all<SchemaRow>(SCHEMA);
  for (const { name, sql } of found)
    if (!expected.some((row) => row.sql === sql)) note('foreign-data', { name });
  for (const { name } of expected)
    if (!found.some((row) => row.name === name)) note('database-damaged', { name });

  for (const name of database.column<string>('SELECT name FROM settings'))
    if (!SETTING_NAMES.some((known) => known === name))
      note('foreign-data', { name: `settings.${name}` });
  for (const [name, condition] of Object.entries(FOREIGN_ROWS))
    if (database.value(`SELECT EXISTS (SELECT 1 FROM ${name} WHERE ${condition})`))
      note('foreign-data', { name });

  // The two large tables are read in full by the other checks.
  const tables = expected.filter(
    ({ type, name }) => type === 'table' && !['templates', 'log_details'].includes(name),
  );
  for (const [done, { name }] of tables.entries()) {
    await pace(task, 'checking-storage', done, tables.length);
    if (database.value<string>(`PRAGMA integrity_check(${name})`) !== 'ok')
      note('database-damaged', { name });
  }
}
