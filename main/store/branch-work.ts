import { createHmac } from 'node:crypto';
import { VeilmarkError } from '../../shared/errors.ts';
import { subkey } from './crypto.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';
import type { Templates } from './templates.ts';

const TAG_BYTES = 32;

export interface QueueRow {
  number: number;
  peer: number;
  person: string;
  /** JSON: what the duplicate search found. */
  search: string;
  enrollment: Uint8Array;
}

export interface OutboxRow {
  id: string;
  person: string;
  enrollment: Uint8Array;
  probes: Uint8Array;
}

/** Branches' enrollments on their way: in a branch's outbox, then in the main desk's queue. */
export class BranchWork {
  readonly #database: Database;
  readonly #ring: KeyRing;
  readonly #templates: Templates;

  constructor(database: Database, ring: KeyRing, templates: Templates) {
    this.#database = database;
    this.#ring = ring;
    this.#templates = templates;
  }

  #tagOf(enrollment: Uint8Array): Buffer {
    const hmac = createHmac('sha256', subkey(this.#ring.secrets.exchangeKey, 'enrollment'));
    return hmac.update(enrollment).digest();
  }

  /** No log entry commits to these templates yet, so a tag keeps them from being swapped. */
  #tagged<Row extends { enrollment: Uint8Array }>(row: Row): Row {
    return { ...row, enrollment: Buffer.concat([this.#tagOf(row.enrollment), row.enrollment]) };
  }

  #untagged(stored: Uint8Array): Uint8Array {
    const enrollment = stored.subarray(TAG_BYTES);
    if (this.#tagOf(enrollment).equals(stored.subarray(0, TAG_BYTES))) return enrollment;
    throw new VeilmarkError('registry-damaged');
  }

  /** These rows hold templates, so what is deleted must leave the write-ahead log too. */
  #destroy(sql: string, ...values: unknown[]): void {
    if (this.#database.run(sql, ...values) > 0) this.#templates.destroyedAny = true;
  }

  addUnsent(row: OutboxRow): void {
    this.#database.run(
      'INSERT INTO outbox VALUES (NULL, @id, @person, 0, @enrollment, @probes)',
      this.#tagged(row),
    );
  }

  /** Oldest first. */
  unsent(): { id: string; person: string; exported: number }[] {
    return this.#database.all('SELECT id, person, exported FROM outbox ORDER BY number');
  }

  unsentEnrollment(id: string): Uint8Array {
    return this.#untagged(this.#database.value('SELECT enrollment FROM outbox WHERE id = ?', id));
  }

  unsentProbes(id: string): Uint8Array {
    return this.#database.value('SELECT probes FROM outbox WHERE id = ?', id);
  }

  markExported(): void {
    this.#database.run('UPDATE outbox SET exported = 1 WHERE NOT exported');
  }

  removeUnsent(id: string): void {
    this.#destroy('DELETE FROM outbox WHERE id = ?', id);
  }

  /** Only the first call for a person counts. Null means that the desk sent no such person. */
  keepOriginal(person: string, original: Uint8Array | null): void {
    this.#database.run('INSERT OR IGNORE INTO amended VALUES (?, ?)', person, original);
  }

  originals(): { person: string; original: Uint8Array | null }[] {
    return this.#database.all('SELECT * FROM amended');
  }

  forgetOriginals(): void {
    this.#destroy('DELETE FROM amended');
  }

  isMerged(id: string): boolean {
    return this.#database.value('SELECT count(*) FROM merged WHERE id = ?', id) > 0;
  }

  markMerged(id: string): void {
    this.#database.run('INSERT INTO merged VALUES (?)', id);
  }

  queue(): QueueRow[] {
    return this.#database
      .all<QueueRow>('SELECT * FROM queue ORDER BY number')
      .map((row) => ({ ...row, enrollment: this.#untagged(row.enrollment) }));
  }

  enqueue(row: Omit<QueueRow, 'number'>): void {
    this.#database.run(
      'INSERT INTO queue VALUES (NULL, @peer, @person, @search, @enrollment)',
      this.#tagged(row),
    );
  }

  searchesOf(person: string): Pick<QueueRow, 'number' | 'search'>[] {
    return this.#database.all('SELECT number, search FROM queue WHERE person = ?', person);
  }

  setSearch(number: number, search: string): void {
    this.#database.run('UPDATE queue SET search = ? WHERE number = ?', search, number);
  }

  dequeue(number: number): void {
    this.#destroy('DELETE FROM queue WHERE number = ?', number);
  }
}
