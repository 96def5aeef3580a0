import { type Site, SITES } from '../../shared/sites.ts';
import type { Template } from '../biometrics/types.ts';
import type { Database } from './database.ts';
import type { Key } from './keys.ts';

/** All that must agree between two templates before they are compared, besides the token. */
export interface TemplateFormat {
  scheme: string;
  parameters: Readonly<Record<string, number>>;
  pipeline: number;
}

export interface StoredTemplate {
  /** The numbers of its key, person and format. */
  key: number;
  person: number;
  format: number;
  site: Site;
  issue: number;
  sensor: string;
  createdAt: number;
  /** How much of it the gallery holds, or 0 if it is never searched. */
  headBytes: number;
  hash: Template;
}

/** Template heads of one format and issue number. */
export interface HeadBlock {
  format: number;
  issue: number;
  places: number[];
  heads: Uint8Array;
}

export const PLACES_PER_PERSON = 16;
const PLACES_PER_KEY = 2 ** 32;

/** A place is a person's site; a slot is a place under a key. */
export const placeOf = (person: number, site: Site): number =>
  person * PLACES_PER_PERSON + SITES.indexOf(site);
export const slotOf = (key: number, place: number): number => key * PLACES_PER_KEY + place;

const slotRange = (key: number, firstPerson: number, lastPerson: number): [number, number] => [
  slotOf(key, firstPerson * PLACES_PER_PERSON),
  slotOf(key, (lastPerson + 1) * PLACES_PER_PERSON) - 1,
];

const COLUMNS =
  'key, person, format, site, issue, sensor, created_at AS createdAt, head_bytes AS headBytes, hash';

export class Templates {
  /** Whether deleted templates may linger in the write-ahead log. */
  destroyedAny = false;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Undefined until a template of that format is stored. */
  findFormat(format: TemplateFormat): number | undefined {
    return this.#database.value(
      'SELECT number FROM formats WHERE description = ?',
      JSON.stringify(format),
    );
  }

  addFormat(format: TemplateFormat): number {
    return (
      this.findFormat(format) ??
      this.#database.value(
        'INSERT INTO formats (description) VALUES (?) RETURNING number',
        JSON.stringify(format),
      )
    );
  }

  formats(): Map<number, TemplateFormat> {
    const rows = this.#database.all<{ number: number; description: string }>(
      'SELECT * FROM formats',
    );
    return new Map(
      rows.map(({ number, description }) => [number, JSON.parse(description) as TemplateFormat]),
    );
  }

  add(template: StoredTemplate): void {
    const { key, person, site, issue, format, sensor, createdAt, headBytes, hash } = template;
    this.#database.run(
      'INSERT INTO templates VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      slotOf(key, placeOf(person, site)),
      key,
      person,
      site,
      issue,
      format,
      sensor,
      createdAt,
      headBytes,
      hash,
    );
  }

  at(key: Key, place: number): StoredTemplate | undefined {
    return this.#database.get(
      `SELECT ${COLUMNS} FROM templates WHERE slot = ?`,
      slotOf(key.number, place),
    );
  }

  /** Those of one person, or of a run of people by number. */
  of(key: Key, firstPerson: number, lastPerson = firstPerson): StoredTemplate[] {
    return this.#database.all(
      `SELECT ${COLUMNS} FROM templates WHERE slot BETWEEN ? AND ?`,
      ...slotRange(key.number, firstPerson, lastPerson),
    );
  }

  /** Joined in SQL, which is several times quicker than fetching a row for each head. */
  heads(key: Key, firstPerson: number, lastPerson: number): HeadBlock[] {
    const rows = this.#database.all<Omit<HeadBlock, 'places'> & { places: string }>(
      `SELECT format, issue, json_group_array(slot % ${PLACES_PER_KEY}) AS places,
         CAST(group_concat(substr(hash, 1, head_bytes), '') AS BLOB) AS heads
       FROM templates INDEXED BY template_heads
       WHERE slot BETWEEN ? AND ? AND head_bytes > 0 GROUP BY format, issue`,
      ...slotRange(key.number, firstPerson, lastPerson),
    );
    return rows.map((row) => ({ ...row, places: JSON.parse(row.places) as number[] }));
  }

  /** The highest person number under a key. */
  lastPerson(key: Key): number {
    return this.#database.value(
      'SELECT coalesce(max(person), 0) FROM templates WHERE key = ?',
      key.number,
    );
  }

  count(key: Key): number {
    return this.#database.value('SELECT count(*) FROM templates WHERE key = ?', key.number);
  }

  peopleCovered(key: Key): number {
    return this.#database.value(
      'SELECT count(DISTINCT person) FROM templates WHERE key = ?',
      key.number,
    );
  }

  /** How many of a group's people one key covers, and how many of those another key does not. */
  compareCoverage(
    group: string | null,
    key: Key,
    other: Key | undefined,
  ): { covered: number; lacking: number } {
    return this.#database.get(
      `SELECT count(*) AS covered,
         count(*) FILTER (WHERE NOT EXISTS (SELECT 1 FROM templates WHERE key = @other AND person = people.number)) AS lacking
       FROM people
       WHERE (@group IS NULL OR groups IS NULL OR @group IN (SELECT value FROM json_each(groups)))
         AND EXISTS (SELECT 1 FROM templates WHERE key = @key AND person = people.number)`,
      { group, key: key.number, other: other?.number ?? null },
    )!;
  }

  /** Destroys a person's templates under a key, or just one site's, and returns them. */
  destroy(key: Key, person: number, site?: Site): StoredTemplate[] {
    const destroyed = this.#database.all<StoredTemplate>(
      `DELETE FROM templates WHERE slot BETWEEN ? AND ? AND site = coalesce(?, site) RETURNING ${COLUMNS}`,
      ...slotRange(key.number, person, person),
      site ?? null,
    );
    this.destroyedAny ||= destroyed.length > 0;
    return destroyed;
  }

  /** Destroys a key's templates whose person is not in the registry. */
  destroyOwnerless(key: Key): void {
    const destroyed = this.#database.run(
      'DELETE FROM templates WHERE key = ? AND person NOT IN (SELECT number FROM people)',
      key.number,
    );
    this.destroyedAny ||= destroyed > 0;
  }

  /** Destroys up to `limit` of a key's templates, and says how many. */
  wipe(key: Key, limit: number): number {
    const wiped = this.#database.run(
      'DELETE FROM templates WHERE slot BETWEEN ? AND ? LIMIT ?',
      slotOf(key.number, 0),
      slotOf(key.number + 1, 0) - 1,
      limit,
    );
    this.destroyedAny ||= wiped > 0;
    return wiped;
  }
}
