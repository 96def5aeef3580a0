import type { Task } from '../../../shared/progress.ts';
import {
  type Details,
  detailsDigest,
  ERASURES,
  isSignedHead,
  linkHash,
  type LogEntry,
  SELECT_ENTRIES,
} from '../../store/audit-log.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import type { Note } from './findings.ts';

const BATCH = 5000;

/** What the log says of the registry as a whole. */
export interface Ledger {
  entries: number;
  revokedKeys: Set<string>;
  policy: Record<string, unknown>;
}

/** Forged details need not be JSON. The chain reports them, and the rest must still be audited. */
export function readDetails(json: string | null): Details {
  try {
    return Object(JSON.parse(json ?? '{}')) as Details;
  } catch {
    return {};
  }
}

export const listed = <Item>(items: Item[] | undefined): Item[] =>
  Array.isArray(items) ? items : [];

export async function* logEntries(registry: Registry, task: Task): AsyncGenerator<LogEntry[]> {
  const total = registry.log.head()?.number ?? 0;
  for (let after = -Infinity; ;) {
    await pace(task, 'checking-log', Math.max(after, 0), total);
    const batch = registry.log.after(after, BATCH);
    if (batch.length === 0) return;
    yield batch;
    after = batch.at(-1)!.number;
  }
}

/** The head's signature vouches for the whole chain, so others are tried only to place a break. */
function checkSignature({ database, log, ring }: Registry, note: Note): void {
  const vouches = (entry: LogEntry): boolean =>
    entry.vouchesFrom === 1 && isSignedHead(ring.body.signingKey, entry);
  const head = log.head();
  if (!head || vouches(head)) return;

  const signed = database.column('SELECT number FROM log WHERE signature IS NOT NULL');
  let [sound, unsound] = [-1, signed.length];
  while (unsound - sound > 1) {
    const middle = (sound + unsound) >> 1;
    if (vouches(database.get(`${SELECT_ENTRIES} WHERE number = ?`, signed[middle])!))
      sound = middle;
    else unsound = middle;
  }
  note('log-unsigned', { entry: (signed[sound] ?? 0) + 1 });
}

/** Details may be missing only before an erasure of their person, and there they must be. */
function checkErasures({ database, ring }: Registry, note: Note): void {
  const erasures = `SELECT person, max(number) AS erased FROM log
    WHERE action IN (SELECT value FROM json_each(?)) GROUP BY person`;
  const actions = JSON.stringify(ERASURES);
  const lingering = database.all<{ person: string; entry: number }>(
    `SELECT person, number AS entry FROM (${erasures}) JOIN log USING (person)
       JOIN log_details USING (number) WHERE number < erased`,
    actions,
  );
  for (const record of lingering) note('left-after-erasure', record);

  if (ring.body.kind !== 'desk') return;
  const vanished = database.column<string>(
    `SELECT person FROM log WHERE action IN ('registered', 'enrolled') EXCEPT SELECT uuid FROM people
     EXCEPT SELECT person FROM (${erasures})`,
    actions,
  );
  for (const person of vanished) note('person-missing', { person });
}

export async function checkChain(registry: Registry, note: Note, task: Task): Promise<Ledger> {
  const ledger: Ledger = { entries: 0, revokedKeys: new Set(), policy: {} };
  const withoutDetails = new Map<string | null, number[]>();
  let previous = { number: 0, hash: '' };

  for await (const batch of logEntries(registry, task)) {
    for (const entry of batch) {
      const { number, action, person, salt, details } = entry;
      const follows =
        number === previous.number + 1 && (number > 1 || action === 'registry-created');
      if (!follows) note('log-removed', { entry: previous.number + 1 });
      const relinked = follows && linkHash(previous.hash, entry) !== entry.hash;
      if (relinked || (details !== null && detailsDigest(salt!, details) !== entry.digest))
        note('log-edited', { entry: number });

      if (person && ERASURES.includes(action)) withoutDetails.delete(person);
      if (action === 'station-wiped') withoutDetails.clear();
      if (details === null) {
        const numbers = withoutDetails.get(person) ?? [];
        withoutDetails.set(person, numbers);
        numbers.push(number);
      }
      if (person === null) {
        const { revokedKeys, changes } = readDetails(details);
        for (const key of listed(revokedKeys)) ledger.revokedKeys.add(key);
        if (action === 'registry-created' || action === 'policy-changed')
          Object.assign(ledger.policy, changes);
      }
      previous = entry;
    }
    ledger.entries += batch.length;
  }

  if (ledger.entries === 0) note('log-removed', { entry: 1 });
  for (const entry of [...withoutDetails.values()].flat()) note('log-edited', { entry });
  checkSignature(registry, note);
  checkErasures(registry, note);
  return ledger;
}
