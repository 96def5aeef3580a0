import type { Database } from './database.ts';
import type { Templates } from './templates.ts';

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
  readonly #templates: Templates;

  constructor(database: Database, templates: Templates) {
    this.#database = database;
    this.#templates = templates;
  }

  /** These rows hold templates, so what is deleted must leave the write-ahead log too. */
  #destroy(sql: string, ...values: unknown[]): void {
    if (this.#database.run(sql, ...values) > 0) this.#templates.destroyedAny = true;
  }

  addUnsent(row: OutboxRow): void {
    this.#database.run(
      'INSERT INTO outbox VALUES (NULL, @id, @person, 0, @enrollment, @probes)',
      row,
    );
  }

  /** Oldest first. */
  unsent(): { id: string; person: string; exported: number }[] {
    return this.#database.all('SELECT id, person, exported FROM outbox ORDER BY number');
  }

  unsentPart(id: string, part: 'enrollment' | 'probes'): Uint8Array {
    return this.#database.value(`SELECT ${part} FROM outbox WHERE id = ?`, id);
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
    return this.#database.all('SELECT * FROM queue ORDER BY number');
  }

  enqueue(row: Omit<QueueRow, 'number'>): void {
    this.#database.run(
      'INSERT INTO queue VALUES (NULL, @peer, @person, @search, @enrollment)',
      row,
    );
  }

  setSearch(number: number, search: string): void {
    this.#database.run('UPDATE queue SET search = ? WHERE number = ?', search, number);
  }

  dequeue(number: number): void {
    this.#destroy('DELETE FROM queue WHERE number = ?', number);
  }
}
