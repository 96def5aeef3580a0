import type { Operator } from '../../shared/roles.ts';
import { foldId } from '../../shared/text.ts';
import { type Account, newAccount } from './accounts.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';
import { newPrintedSecret, plainSecret } from './printed-secret.ts';

/** Everyone who has had an account. Those still in the key ring can unlock. */
export class Operators {
  readonly #database: Database;
  readonly #ring: KeyRing;

  constructor(database: Database, ring: KeyRing) {
    this.#database = database;
    this.#ring = ring;
  }

  list(): (Operator & { disabled: boolean })[] {
    return this.#database
      .all<Operator>('SELECT id, name, role FROM operators ORDER BY rowid')
      .map((operator) => {
        // The ring is signed and the table is not, so the ring's word on the role holds.
        const holder = this.#ring.body.holders.find(({ id }) => id === operator.id);
        return {
          ...operator,
          role: (holder?.role ?? operator.role) as Operator['role'],
          disabled: !holder,
        };
      });
  }

  named(name: string): (Operator & { disabled: boolean }) | undefined {
    return this.list().find((operator) => foldId(operator.name) === foldId(name));
  }

  accounts(): Account[] {
    return this.list().flatMap(({ id, name, role }) => {
      const holder = this.#ring.body.holders.find((candidate) => candidate.id === id);
      return holder
        ? [{ id, name, role, publicKey: holder.publicKey, wrap: this.#ring.wraps[id] }]
        : [];
    });
  }

  put(account: Account): void {
    this.#database.run(
      'INSERT INTO operators VALUES (@id, @name, @role) ON CONFLICT DO UPDATE SET name = @name, role = @role',
      account,
    );
    this.#ring.putHolder(account);
  }

  disable(id: string): void {
    this.#ring.removeHolder(id);
  }

  /** Replaces any earlier recovery key. The result is not stored. */
  async issueRecoveryKey(): Promise<string> {
    const recoveryKey = newPrintedSecret();
    const { holders, signingKey } = this.#ring.body;
    const id = holders.find(({ role }) => role === 'recovery')?.id;
    // It is random and long, so stretching would add nothing.
    const account = await newAccount(
      { id, name: '', role: 'administrator' },
      plainSecret(recoveryKey),
      signingKey,
      1,
    );
    this.#ring.putHolder({ ...account, role: 'recovery' });
    return recoveryKey;
  }
}
