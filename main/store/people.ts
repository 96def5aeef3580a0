import { createHmac, randomUUID } from 'node:crypto';
import type { CardState, Consent, PersonStatus, SiteRecord } from '../../shared/people.ts';
import { foldForSearch, foldId } from '../../shared/text.ts';
import { fromText } from './crypto.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';

export interface Person {
  /** This registry's own number for them, never reused. */
  number: number;
  /** The same in every registry, and all that the chained log says of them. */
  uuid: string;
  id: string;
  name: string;
  status: Exclude<PersonStatus, 'suspended'>;
  suspended: boolean;
  issue: number;
  validFrom: string | null;
  validUntil: string | null;
  groups: string[] | null;
  card: CardState;
  /** Recognises their card, and is of no use in making a token. */
  cardDigest: string | null;
  /** When their retention period last began. */
  renewedAt: number;
  /** Failed verifications in a row, here. */
  failures: number;
  failedAt: number;
}

export type PersonFields = Omit<Person, 'number' | 'failures' | 'failedAt'>;
type Row = Omit<Person, 'groups' | 'suspended'> & { groups: string | null; suspended: number };

export interface Change {
  number: number;
  person: number;
  uuid: string;
}

const SELECT = `
  SELECT number, uuid, id, name, status, suspended, issue, valid_from AS validFrom,
    valid_until AS validUntil, groups, card, card_digest AS cardDigest, renewed_at AS renewedAt,
    failures, failed_at AS failedAt
  FROM people`;

const PAST_RETENTION = `renewed_at < @before AND (valid_until IS NULL OR unixepoch(valid_until, '+1 day') * 1000 < @before)`;

const fromRow = (row: Row): Person => ({
  ...row,
  suspended: row.suspended === 1,
  groups: row.groups === null ? null : (JSON.parse(row.groups) as string[]),
});

export class People {
  readonly #database: Database;
  readonly #ring: KeyRing;

  constructor(database: Database, ring: KeyRing) {
    this.#database = database;
    this.#ring = ring;
  }

  #where(condition: string, ...values: unknown[]): Person[] {
    return this.#database.all<Row>(`${SELECT} WHERE ${condition}`, ...values).map(fromRow);
  }

  byId(id: string): Person | undefined {
    return this.#where('folded_id = ?', foldId(id))[0];
  }

  byNumber(number: number): Person | undefined {
    return this.#where('number = ?', number)[0];
  }

  byUuid(uuid: string): Person | undefined {
    return this.#where('uuid = ?', uuid)[0];
  }

  byCardDigest(digest: string): Person | undefined {
    return this.#where('card_digest = ?', digest)[0];
  }

  /** Whoever has this person's UUID, ID or card. */
  clashingWith({ uuid, id, cardDigest }: PersonFields): Person[] {
    return this.#where(
      'uuid = ? OR folded_id = ? OR card_digest = ?',
      uuid,
      foldId(id),
      cardDigest,
    );
  }

  /** Everyone, a batch at a time, so that other statements can run in between. */
  *batches(size = 1000): Generator<Person[]> {
    for (let after = 0; ;) {
      const batch = this.#where('number > ? ORDER BY number LIMIT ?', after, size);
      if (batch.length === 0) return;
      yield batch;
      after = batch.at(-1)!.number;
    }
  }

  /** Those whose name or ID holds every word, in order of name. */
  search(
    text: string,
    status: PersonStatus | undefined,
    offset: number,
    limit: number,
  ): { people: Person[]; total: number } {
    const words = foldForSearch(text).split(' ').filter(Boolean).slice(0, 8);
    const matching = `FROM people INDEXED BY people_by_search
      WHERE (@status IS NULL OR iif(suspended, 'suspended', status) = @status)
      ${'AND instr(search, ?) '.repeat(words.length)}`;
    const values = [{ status: status ?? null }, ...words];
    const numbers = this.#database.column(
      `SELECT number ${matching} ORDER BY search LIMIT ? OFFSET ?`,
      ...values,
      limit,
      offset,
    );
    return {
      people: numbers.map((number) => this.byNumber(number)!),
      total: this.#database.value(`SELECT count(*) ${matching}`, ...values),
    };
  }

  count(status?: Person['status']): number {
    return this.#database.value(
      'SELECT count(*) FROM people WHERE status = coalesce(?, status)',
      status ?? null,
    );
  }

  /** Those with at least one site captured, whom every key should cover. */
  countCaptured(): number {
    return this.#database.value('SELECT count(DISTINCT person) FROM sites WHERE exception IS NULL');
  }

  /** The numbers of those whose consent and validity both ended before a time. */
  pastRetention(before: number): number[] {
    return this.#database.column(`SELECT number FROM people WHERE ${PAST_RETENTION}`, { before });
  }

  /** The issue number for an ID that nobody holds: above any that it had before an erasure. */
  nextIssueOf(id: string): number {
    return (
      this.#database.value<number | undefined>(
        'SELECT issue FROM erased WHERE id_tag = ?',
        this.tagOf(id),
      ) ?? 0
    );
  }

  tagOf(id: string): string {
    return createHmac('sha256', fromText(this.#ring.secrets.idKey))
      .update(foldId(id))
      .digest('base64url');
  }

  /** Someone new, not yet stored. */
  draft(id: string, name: string, now: number): PersonFields {
    return {
      uuid: randomUUID(),
      id,
      name,
      status: 'registered',
      suspended: false,
      issue: this.nextIssueOf(id),
      validFrom: null,
      validUntil: null,
      groups: null,
      card: 'none',
      cardDigest: null,
      renewedAt: now,
    };
  }

  /** Adds or updates by UUID, and numbers the change. */
  put(person: PersonFields): Person {
    const stored = this.#database.get<Omit<Person, keyof PersonFields>>(
      `INSERT INTO people (uuid, id, folded_id, name, search, status, suspended, issue, valid_from,
         valid_until, groups, card, card_digest, renewed_at)
       VALUES (@uuid, @id, @foldedId, @name, @search, @status, @suspended, @issue, @validFrom,
         @validUntil, @groups, @card, @cardDigest, @renewedAt)
       ON CONFLICT (uuid) DO UPDATE SET id = @id, folded_id = @foldedId, name = @name,
         search = @search, status = @status, suspended = @suspended, issue = @issue,
         valid_from = @validFrom, valid_until = @validUntil, groups = @groups, card = @card,
         card_digest = @cardDigest, renewed_at = @renewedAt
       RETURNING number, failures, failed_at AS failedAt`,
      {
        ...person,
        foldedId: foldId(person.id),
        search: foldForSearch(`${person.name} ${person.id}`),
        suspended: Number(person.suspended),
        groups: person.groups && JSON.stringify(person.groups),
      },
    )!;
    const result = { ...person, ...stored };
    this.markChanged(result);
    return result;
  }

  /** Removes them with their sites and consents. Their templates are the caller's to destroy. */
  remove(person: Person): void {
    this.#database.run('DELETE FROM people WHERE number = ?', person.number);
    this.markChanged(person);
  }

  rememberErased(idTag: string, nextIssue: number): void {
    this.#database.run(
      'INSERT INTO erased VALUES (?, ?) ON CONFLICT DO UPDATE SET issue = max(issue, excluded.issue)',
      idTag,
      nextIssue,
    );
  }

  erasedIds(): [idTag: string, nextIssue: number][] {
    return this.#database
      .all<{ id_tag: string; issue: number }>('SELECT * FROM erased')
      .map(({ id_tag, issue }) => [id_tag, issue]);
  }

  forgetErasedIds(): void {
    this.#database.run('DELETE FROM erased');
  }

  /** Every issue number that someone has, or that an erased ID would get. */
  issuesInUse(): number[] {
    return this.#database.column('SELECT issue FROM people UNION SELECT issue FROM erased');
  }

  setFailures(person: Person, failures: number, failedAt: number): void {
    this.#database.run(
      'UPDATE people SET failures = ?, failed_at = ? WHERE number = ?',
      failures,
      failedAt,
      person.number,
    );
  }

  sitesOf(person: Person): SiteRecord[] {
    return this.#database.all(
      'SELECT site, exception, at FROM sites WHERE person = ? ORDER BY site',
      person.number,
    );
  }

  /** The sites of a run of people, by their numbers. */
  sitesBetween(first: number, last: number): Map<number, SiteRecord[]> {
    const rows = this.#database.all<SiteRecord & { person: number }>(
      'SELECT person, site, exception, at FROM sites WHERE person BETWEEN ? AND ? ORDER BY person, site',
      first,
      last,
    );
    return Map.groupBy(rows, ({ person }) => person);
  }

  removeSites(person: Person): void {
    this.#database.run('DELETE FROM sites WHERE person = ?', person.number);
  }

  putSite(person: Person, { site, exception, at }: SiteRecord): void {
    this.#database.run(
      'REPLACE INTO sites VALUES (?, ?, ?, ?)',
      person.number,
      site,
      exception,
      at,
    );
  }

  /** Exceptions stay: a missing eye is still missing. */
  removeCapturedSites(person: Person): void {
    this.#database.run('DELETE FROM sites WHERE person = ? AND exception IS NULL', person.number);
  }

  consentsOf(person: Person): Consent[] {
    return this.#database.all(
      'SELECT wording_version AS wordingVersion, given_by AS givenBy, guardian, at FROM consents WHERE person = ? ORDER BY rowid',
      person.number,
    );
  }

  addConsent(person: Person, { wordingVersion, givenBy, guardian, at }: Consent): void {
    this.#database.run(
      'INSERT INTO consents VALUES (?, ?, ?, ?, ?)',
      person.number,
      wordingVersion,
      givenBy,
      guardian,
      at,
    );
  }

  removeConsents(person: Person): void {
    this.#database.run('DELETE FROM consents WHERE person = ?', person.number);
  }

  /** The gallery and other registries follow these numbers. */
  markChanged({ number, uuid }: Person): void {
    this.#database.run('REPLACE INTO changes (person, uuid) VALUES (?, ?)', number, uuid);
  }

  lastChange(): number {
    return this.#database.value('SELECT coalesce(max(number), 0) FROM changes');
  }

  changesAfter(number: number, limit: number): Change[] {
    return this.#database.all(
      'SELECT * FROM changes WHERE number > ? ORDER BY number LIMIT ?',
      number,
      limit,
    );
  }
}
