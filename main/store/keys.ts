import { randomUUID } from 'node:crypto';
import { DESK_GROUP } from '../../shared/contract/keys.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import { foldId } from '../../shared/text.ts';
import { fromText, randomKey } from './crypto.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';

export interface Key {
  /** This registry's own number for it. */
  number: number;
  id: string;
  pool: 'desk' | 'stations';
  state: 'spare' | 'active' | 'revoked';
  group: string | null;
  createdAt: number;
  revokedAt: number | null;
}

const COLUMNS =
  'number, id, pool, state, group_name AS "group", created_at AS createdAt, revoked_at AS revokedAt';

/** Template keys: their states in the database, their bits in the key ring. */
export class Keys {
  readonly #database: Database;
  readonly #ring: KeyRing;

  constructor(database: Database, ring: KeyRing) {
    this.#database = database;
    this.#ring = ring;
  }

  all(): Key[] {
    return this.#database.all(`SELECT ${COLUMNS} FROM keys ORDER BY number`);
  }

  live(): Key[] {
    return this.all().filter(({ state }) => state !== 'revoked');
  }

  spares(pool: Key['pool']): Key[] {
    return this.all().filter((key) => key.state === 'spare' && key.pool === pool);
  }

  activeIn(group: string): Key | undefined {
    return this.all().find((key) => key.state === 'active' && foldId(key.group!) === foldId(group));
  }

  /** Station groups. */
  groups(): string[] {
    return this.live()
      .flatMap(({ group }) => (group && group !== DESK_GROUP ? [group] : []))
      .sort();
  }

  /** The key that this registry verifies under: the desk's or, at a station, its group's. */
  own(): Key {
    const key = this.activeIn(DESK_GROUP) ?? this.live().find(({ state }) => state === 'active');
    if (!key) throw new VeilmarkError('no-key');
    return key;
  }

  bitsOf(key: Key): Buffer {
    return fromText(this.#ring.secrets.keys[key.id]);
  }

  /** Makes a spare. */
  add(pool: Key['pool'], createdAt: number): Key {
    return this.put({ id: randomUUID(), pool, group: null, createdAt }, randomKey());
  }

  /** Adds or updates by id, as when a key comes from the main desk. */
  put(key: Pick<Key, 'id' | 'pool' | 'group' | 'createdAt'>, bits: string): Key {
    if (this.#ring.secrets.keys[key.id] !== bits)
      this.#ring.edit(({ keys }) => (keys[key.id] = bits));
    return this.#database.get(
      `INSERT INTO keys (id, pool, state, group_name, created_at)
       VALUES (@id, @pool, @state, @group, @createdAt)
       ON CONFLICT (id) DO UPDATE SET state = @state, group_name = @group, revoked_at = NULL
       RETURNING ${COLUMNS}`,
      { ...key, state: key.group === null ? 'spare' : 'active' },
    )!;
  }

  activate(key: Key, group: string): void {
    this.#database.run(
      `UPDATE keys SET state = 'active', group_name = ? WHERE number = ?`,
      group,
      key.number,
    );
  }

  /** Destroys the key at once. Its templates are wiped afterwards, a batch at a time. */
  revoke(key: Key, at: number): void {
    this.#ring.edit(({ keys }) => delete keys[key.id]);
    this.#database.run(
      `UPDATE keys SET state = 'revoked', revoked_at = ? WHERE number = ?`,
      at,
      key.number,
    );
  }
}
