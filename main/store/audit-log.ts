import { randomBytes } from 'node:crypto';
import type { CodeOf } from '../../shared/messages/index.ts';
import type { LogAction } from '../../shared/people.ts';
import type { Site } from '../../shared/sites.ts';
import { digest, isSignedBy, signText, toText } from './crypto.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';

/** A template of the entry's person. */
export type TemplateMark = [site: Site, keyId: string, digest: string];

/** Kept beside the chain, under a salted digest, so that erasure can remove it. Each has a label. */
export interface Details extends Partial<Record<CodeOf<'detail'>, unknown>> {
  reason?: string;
  sites?: Site[];
  /** The ID that the entry gave its person. */
  id?: string;
  /** Their templates are destroyed with them, and are not listed. */
  revokedKeys?: string[];
  /** Applied in this order: those destroyed, then those added. */
  destroyed?: TemplateMark[];
  added?: TemplateMark[];
}

/** Such an entry removes its person, and accounts for the missing details of their earlier ones. */
export const ERASURES: readonly LogAction[] = ['erased', 'handed-over'];

/** What is chained. It holds only UUIDs and a salted digest. */
export interface Link {
  number: number;
  at: number;
  operator: string;
  action: LogAction;
  person: string | null;
  digest: string;
}

export interface LogEntry extends Link {
  hash: string;
  /** Set, with the signature, on the last entry of each transaction. */
  vouchesFrom: number | null;
  signature: string | null;
  /** Both null once the person is erased. */
  salt: string | null;
  details: string | null;
}

export const SELECT_ENTRIES = `
  SELECT number, at, operator, action, person, digest, hash, vouches_from AS vouchesFrom, signature, salt, details
  FROM log LEFT JOIN log_details USING (number)`;

export const detailsDigest = (salt: string, details: string): string => digest(salt + details);

/** The first entry's `previousHash` is empty. */
export function linkHash(previousHash: string, link: Link): string {
  return digest(
    JSON.stringify([
      previousHash,
      link.number,
      link.at,
      link.operator,
      link.action,
      link.person,
      link.digest,
    ]),
  );
}

export function isSignedHead(
  signingKey: string,
  head: Pick<LogEntry, 'hash' | 'vouchesFrom' | 'signature'>,
): boolean {
  return (
    head.signature !== null &&
    isSignedBy(signingKey, 'log', `${head.vouchesFrom} ${head.hash}`, head.signature)
  );
}

export const detailsOf = (entry: LogEntry): Details => JSON.parse(entry.details ?? '{}') as Details;

/**
 * A hash chain whose head each transaction signs. A signature vouches for the chain from entry 1
 * only if the head before it was soundly signed too, so honest work never launders a forgery.
 */
export class AuditLog {
  /** Whether erased details may linger in the write-ahead log. */
  erasedAny = false;
  readonly #database: Database;
  readonly #ring: KeyRing;
  #unsigned: { number: number; hash: string; vouchesFrom: number } | null = null;

  constructor(database: Database, ring: KeyRing) {
    this.#database = database;
    this.#ring = ring;
  }

  head(): LogEntry | undefined {
    return this.#database.get(`${SELECT_ENTRIES} ORDER BY number DESC LIMIT 1`);
  }

  #startOfTransaction(): { number: number; hash: string; vouchesFrom: number } {
    const head = this.head();
    if (!head) return { number: 0, hash: '', vouchesFrom: 1 };
    const sound = isSignedHead(this.#ring.body.signingKey, head);
    return { ...head, vouchesFrom: sound ? head.vouchesFrom! : head.number + 1 };
  }

  append(entry: Omit<Link, 'number' | 'digest'>, details: Details): void {
    const previous = this.#unsigned ?? this.#startOfTransaction();
    const salt = toText(randomBytes(16));
    const json = JSON.stringify(details);
    const link = { ...entry, number: previous.number + 1, digest: detailsDigest(salt, json) };
    const hash = linkHash(previous.hash, link);
    this.#database.run(
      'INSERT INTO log VALUES (@number, @at, @operator, @action, @person, @digest, @hash, NULL, NULL)',
      { ...link, hash },
    );
    this.#database.run('REPLACE INTO log_details VALUES (?, ?, ?)', link.number, salt, json);
    this.#unsigned = { number: link.number, hash, vouchesFrom: previous.vouchesFrom };
  }

  signHead(): void {
    if (!this.#unsigned) return;
    const { number, hash, vouchesFrom } = this.#unsigned;
    const signature = signText(this.#ring.secrets.signing, 'log', `${vouchesFrom} ${hash}`);
    this.#database.run(
      'UPDATE log SET vouches_from = ?, signature = ? WHERE number = ?',
      vouchesFrom,
      signature,
      number,
    );
    this.#unsigned = null;
  }

  /** After a rollback. */
  forgetUnsigned(): void {
    this.#unsigned = null;
  }

  after(number: number, limit: number): LogEntry[] {
    return this.#database.all(
      `${SELECT_ENTRIES} WHERE number > ? ORDER BY number LIMIT ?`,
      number,
      limit,
    );
  }

  about(person: string): LogEntry[] {
    return this.#database.all(`${SELECT_ENTRIES} WHERE person = ? ORDER BY number`, person);
  }

  ofAction(action: LogAction, after = 0): LogEntry[] {
    return this.#database.all(
      `${SELECT_ENTRIES} WHERE action = ? AND number > ? ORDER BY number`,
      action,
      after,
    );
  }

  eraseDetailsAboutEveryone(): void {
    this.#database.run(
      'DELETE FROM log_details WHERE number IN (SELECT number FROM log WHERE person IS NOT NULL)',
    );
    this.erasedAny = true;
  }

  eraseDetailsAbout(person: string): void {
    this.#database.run(
      'DELETE FROM log_details WHERE number IN (SELECT number FROM log WHERE person = ?)',
      person,
    );
    this.erasedAny = true;
  }
}
