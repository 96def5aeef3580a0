import { closeSync, fstatSync, fsyncSync, openSync, writeSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { toFault, VeilmarkError } from '../../shared/errors.ts';
import { fromText } from './crypto.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { Snapshot } from './snapshot.ts';

const PAGE_BYTES = 8192;
const WAL_HEADER_BYTES = 32;
const LARGE_CACHE_KILOBYTES = 200_000;

const rawKey = (key: string): string => `"x'${fromText(key).toString('hex')}'"`;

const versionOf = (sqlite: Sqlite.Database): number =>
  sqlite.pragma('user_version', { simple: true }) as number;

function connect(file: string, key: string): Sqlite.Database {
  const sqlite = new Sqlite(file, { fileMustExist: true });
  try {
    sqlite.exec(`
      PRAGMA cipher = sqlcipher;
      PRAGMA key = ${rawKey(key)};
      PRAGMA page_size = ${PAGE_BYTES};
      PRAGMA synchronous = FULL;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
    `);
    if (versionOf(sqlite) > MIGRATIONS.length) throw new VeilmarkError('registry-newer');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

/** The encrypted SQLite database. Statements are prepared once and take values only as parameters. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #snapshot: Snapshot | undefined;

  /** The file must exist. An empty one becomes a new database. */
  constructor(file: string, key: string) {
    this.#sqlite = connect(file, key);
  }

  /** Opens with whichever key fits, as after a crash in the middle of changing it. */
  static open(file: string, [key, ...olderKeys]: readonly string[]): Database {
    try {
      return new Database(file, key);
    } catch (error) {
      if (olderKeys.length === 0 || toFault(error).code !== 'registry-damaged') throw error;
      return Database.open(file, olderKeys);
    }
  }

  get version(): number {
    return versionOf(this.#sqlite);
  }

  get inTransaction(): boolean {
    return this.#sqlite.inTransaction;
  }

  migrate(migrations: readonly string[] = MIGRATIONS): void {
    this.#sqlite.pragma('journal_mode = WAL');
    for (let version = this.version; version < migrations.length; version++) {
      this.#sqlite.transaction(() =>
        this.#sqlite.exec(`${migrations[version]}; PRAGMA user_version = ${version + 1}`),
      )();
    }
  }

  #prepared(sql: string): Sqlite.Statement {
    const statement = this.#statements.get(sql) ?? this.#sqlite.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#prepared(sql).run(...values).changes;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql)
      .pluck(false)
      .get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql)
      .pluck(false)
      .all(...values) as Row[];
  }

  /** The first column of the first row. */
  value<Value = number>(sql: string, ...values: unknown[]): Value {
    return this.#prepared(sql)
      .pluck()
      .get(...values) as Value;
  }

  column<Value = number>(sql: string, ...values: unknown[]): Value[] {
    return this.#prepared(sql)
      .pluck()
      .all(...values) as Value[];
  }

  /** For many inserts in random order, each of which would otherwise encrypt and decrypt a page. */
  async withLargeCache(work: () => Promise<void>): Promise<void> {
    const usual = this.#sqlite.pragma('cache_size', { simple: true }) as number;
    this.#sqlite.pragma(`cache_size = -${LARGE_CACHE_KILOBYTES}`);
    try {
      await work();
    } finally {
      this.#sqlite.pragma(`cache_size = ${usual}`);
    }
  }

  changeKey(key: string): void {
    this.scrubWriteAheadLog();
    this.#sqlite.exec(`PRAGMA rekey = ${rawKey(key)}`);
    this.scrubWriteAheadLog();
  }

  /** Lasts until it is ended, or until something deleted has to be overwritten. */
  snapshot(key: string): Snapshot {
    this.scrubWriteAheadLog();
    return (this.#snapshot = new Snapshot(connect(this.#sqlite.name, key)));
  }

  /** SQLite overwrites deleted rows in the database, but leaves their old pages in its log. */
  scrubWriteAheadLog(): void {
    this.#snapshot?.end();
    const [{ busy }] = this.#sqlite.pragma('wal_checkpoint(RESTART)') as { busy: number }[];
    if (busy) throw new VeilmarkError('registry-in-use');
    const log = openSync(`${this.#sqlite.name}-wal`, 'r+');
    try {
      // The header goes first: a log that kept it but lost later pages would be replayed in part.
      const zeros = Buffer.alloc(2 ** 20);
      const { size } = fstatSync(log);
      writeSync(log, zeros, 0, Math.min(size, WAL_HEADER_BYTES), 0);
      fsyncSync(log);
      for (let at = 0; at < size; at += zeros.length)
        writeSync(log, zeros, 0, Math.min(zeros.length, size - at), at);
      fsyncSync(log);
    } finally {
      closeSync(log);
    }
    this.#sqlite.pragma('wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#snapshot?.end();
    this.#sqlite.close();
  }
}
