import { createReadStream, statSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';

const CHUNK_BYTES = 2 ** 20;

/** Thrown by a snapshot that was ended while it was being read. */
export class SnapshotEnded extends Error {}

/**
 * The database's file held still. While a second connection reads, SQLite keeps all new work in
 * its write-ahead log, so the file can be copied as it lies: encrypted, and at the disk's speed.
 */
export class Snapshot {
  readonly size: number;
  readonly #reader: Sqlite.Database;
  readonly #pageSizes: IterableIterator<number>;

  /** The write-ahead log must be empty. */
  constructor(reader: Sqlite.Database) {
    this.#reader = reader;
    reader.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
    this.#pageSizes = reader.prepare<[], number>('SELECT pgsize FROM dbstat').pluck().iterate();
    this.size = statSync(reader.name).size;
  }

  requireHeld(): void {
    if (!this.#reader.open) throw new SnapshotEnded();
  }

  /** SQLite authenticates each page that it reads, so a damaged file is not passed on as sound. */
  #checkPages(bytes: number): void {
    for (let checked = 0; checked < bytes;) {
      const page = this.#pageSizes.next();
      if (page.done) return;
      checked += page.value;
    }
  }

  async *bytes(): AsyncGenerator<Buffer> {
    const file = createReadStream(this.#reader.name, { highWaterMark: CHUNK_BYTES });
    for await (const chunk of file as AsyncIterable<Buffer>) {
      this.requireHeld();
      this.#checkPages(chunk.length);
      yield chunk;
    }
  }

  end(): void {
    if (!this.#reader.open) return;
    this.#pageSizes.return!();
    this.#reader.close();
  }
}
