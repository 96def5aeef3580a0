import type { CardState, LogAction } from '../../../shared/people.ts';
import { ERASURES, type TemplateMark } from '../../store/audit-log.ts';
import type { Database } from '../../store/database.ts';
import { listed, readDetails } from './chain.ts';

/** A person's row, beside what the log says of them. */
export interface Account {
  number: number;
  id: string;
  foldedId: string;
  status: string;
  suspended: number;
  issue: number;
  card: CardState;
  consented: number;
  logged: {
    id?: string;
    suspended: boolean;
    erased: boolean;
    /** The digests that should be stored, by key id and then site. */
    templates: Map<string, Map<string, string>>;
    destroyed: Set<string>;
  };
}

export const marksIn = (marks: TemplateMark[] | undefined): TemplateMark[] =>
  listed(marks).filter((mark) => Array.isArray(mark));

function replay({ logged }: Account, action: LogAction, json: string | null): void {
  const { id, destroyed, added } = readDetails(json);
  for (const [site, key, digest] of marksIn(destroyed)) {
    logged.templates.get(key)?.delete(site);
    logged.destroyed.add(digest);
  }
  for (const [site, key, digest] of marksIn(added))
    logged.templates.set(
      key,
      (logged.templates.get(key) ?? new Map<string, string>()).set(site, digest),
    );

  if (typeof id === 'string') logged.id = id;
  if (action === 'suspended' || action === 'resumed') logged.suspended = action === 'suspended';
  logged.erased = ERASURES.includes(action);
}

/** Everyone in a run of person numbers. */
export function readAccounts(
  database: Database,
  first: number,
  last: number,
): Map<number, Account> {
  const people = database.all<Account>(
    `SELECT number, id, folded_id AS foldedId, status, suspended, issue, card,
       EXISTS (SELECT 1 FROM consents WHERE person = number) AS consented
     FROM people WHERE number BETWEEN ? AND ?`,
    first,
    last,
  );
  for (const account of people) {
    account.logged = {
      suspended: false,
      erased: false,
      templates: new Map(),
      destroyed: new Set(),
    };
  }
  const accounts = new Map(people.map((account) => [account.number, account]));

  // Sorted before the details are joined, so that the log's pages are read once and in order.
  const entries = database.all<{ owner: number; action: LogAction; details: string | null }>(
    `WITH own AS MATERIALIZED (
       SELECT people.number AS owner, log.number FROM people JOIN log ON person = uuid
       WHERE people.number BETWEEN ? AND ? ORDER BY log.number)
     SELECT owner, action, details FROM own CROSS JOIN log USING (number) LEFT JOIN log_details USING (number)
     ORDER BY own.number`,
    first,
    last,
  );
  for (const { owner, action, details } of entries) replay(accounts.get(owner)!, action, details);
  return accounts;
}
