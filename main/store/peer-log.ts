import type { LogEntry } from './audit-log.ts';
import type { Database } from './database.ts';
import type { Peer } from './peers.ts';

const SELECT = `SELECT peer, number, at, operator, action, person, digest, hash,
  vouches_from AS vouchesFrom, signature, salt, details FROM peer_log`;

const IS_KNOWN = `(EXISTS (SELECT 1 FROM people WHERE uuid = @person)
  OR EXISTS (SELECT 1 FROM queue WHERE person = @person))`;

export type PeerEntry = LogEntry & { peer: number };

/** The desk's copies of its stations' and branches' logs. */
export class PeerLog {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  hashesAt(peer: Peer, number: number): string[] {
    return this.#database.column(
      'SELECT hash FROM peer_log WHERE peer = ? AND number = ?',
      peer.number,
      number,
    );
  }

  /** The details are left out if they concern someone whom the desk has erased. */
  add(peer: Peer, entry: LogEntry): void {
    const kept = entry.person === null || this.#database.value(`SELECT ${IS_KNOWN}`, entry);
    this.#database.run(
      `INSERT INTO peer_log VALUES (@peer, @number, @at, @operator, @action, @person, @digest,
         @hash, @vouchesFrom, @signature, @salt, @details)`,
      { ...entry, peer: peer.number, ...(!kept && { salt: null, details: null }) },
    );
  }

  /** For someone who has left the queue without entering the registry. */
  eraseDetailsUnlessKnown(person: string): void {
    this.#database.run(
      `UPDATE peer_log SET salt = NULL, details = NULL WHERE person = @person AND NOT ${IS_KNOWN}`,
      { person },
    );
  }

  isWholeUpTo(peer: Peer, number: number): boolean {
    const held = this.#database.value(
      'SELECT count(DISTINCT number) FROM peer_log WHERE peer = ? AND number <= ?',
      peer.number,
      number,
    );
    return held === number;
  }

  count(peer: Peer): number {
    return this.#database.value('SELECT count(*) FROM peer_log WHERE peer = ?', peer.number);
  }

  latest(peer: Peer, offset: number, limit: number): PeerEntry[] {
    return this.#database.all(
      `${SELECT} WHERE peer = ? ORDER BY number DESC LIMIT ? OFFSET ?`,
      peer.number,
      limit,
      offset,
    );
  }

  about(person: string): PeerEntry[] {
    return this.#database.all(`${SELECT} WHERE person = ? ORDER BY at`, person);
  }
}
