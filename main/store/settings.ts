import type { Wording } from '../../shared/contract/administration.ts';
import { DEFAULT_POLICY, type Policy } from '../../shared/policy.ts';
import type { Database } from './database.ts';

/** The audit reports a setting of any other name. */
export const SETTING_NAMES = [
  'ring-version',
  'policy',
  'impostor-tallies',
  'sensor-approvals',
  'sbi-ports',
  'restored-at',
  'suspended-strangers',
  'desk-link',
  'desk-ledger',
  'bundle-age',
  'failed-searches',
] as const;
type SettingName = (typeof SETTING_NAMES)[number];

/** Named JSON values, the policy among them. */
export class Settings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  get<Value>(name: SettingName): Value | undefined {
    const json = this.#database.value<string | undefined>(
      'SELECT value FROM settings WHERE name = ?',
      name,
    );
    return json === undefined ? undefined : (JSON.parse(json) as Value);
  }

  set(name: SettingName, value: unknown): void {
    this.#database.run('REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
  }

  get policy(): Policy {
    return { ...DEFAULT_POLICY, ...this.get<Policy>('policy') };
  }

  get wording(): Wording {
    return this.wordings().at(-1)!;
  }

  wordings(): Wording[] {
    return this.#database.all('SELECT version, text FROM wordings ORDER BY version');
  }

  putWording({ version, text }: Wording): void {
    this.#database.run('REPLACE INTO wordings VALUES (?, ?)', version, text);
  }
}
