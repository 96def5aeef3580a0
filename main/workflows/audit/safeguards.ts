import { isDeepStrictEqual } from 'node:util';
import type { AuditedKey } from '../../../shared/audit.ts';
import { DEFAULT_POLICY, type Policy, policySchema } from '../../../shared/policy.ts';
import { pastRetention } from '../people/erase.ts';
import { problemsOf } from '../stations/overview.ts';
import type { Workspace } from '../workspace.ts';
import { type Ledger, readDetails } from './chain.ts';
import type { Note } from './findings.ts';

/** Returns whether the policy can be read, which the checks that follow need. */
function checkPolicy({ registry, kind }: Workspace, ledger: Ledger, note: Note): boolean {
  const json = registry.database.value<string | undefined>(
    `SELECT value FROM settings WHERE name = 'policy'`,
  );
  const stored = readDetails(json ?? null);
  const policy = { ...DEFAULT_POLICY, ...stored };
  const distinct = (value: unknown): unknown => (Array.isArray(value) ? new Set(value) : value);

  for (const name of Object.keys(DEFAULT_POLICY) as (keyof Policy)[]) {
    const allowed = policySchema.shape[name].safeParse(policy[name]).success;
    // Elsewhere, the policy arrives with the main desk's bundles.
    const logged = kind === 'desk' ? (ledger.policy[name] ?? policy[name]) : policy[name];
    if (!allowed && name === 'falseMatchRate') note('weak-threshold', { name });
    else if (!allowed || !isDeepStrictEqual(distinct(logged), distinct(policy[name])))
      note('policy-altered', { name });
  }
  const readable = json === undefined || Object.keys(stored).length > 0;
  if (!readable) note('policy-altered', { name: 'policy' });
  return readable;
}

/**
 * The desk has a single spare, which covers nobody just after it replaces the desk's key and fills
 * only as people return. So the desk is held to having one, and a group to one that covers it.
 */
function checkSpares(keys: AuditedKey[], note: Note): void {
  for (const pool of ['desk', 'stations'] as const) {
    const inState = (state: string): AuditedKey[] =>
      keys.filter((key) => key.pool === pool && key.state === state);
    const best = Math.max(...inState('spare').map(({ covered }) => covered));
    if (best < 0) note('no-spare', { name: pool });
    else if (pool === 'stations') {
      for (const { id, group, covered } of inState('active'))
        if (covered > best) note('no-spare', { name: group!, key: id });
    }
  }
}

function checkStations(workspace: Workspace, note: Note): void {
  for (const peer of workspace.registry.peers.all()) {
    const problems = problemsOf(workspace, peer);
    const record = { name: peer.name };
    if (problems.includes('stale')) note('station-stale', record);
    if (problems.includes('contents-differ')) note('station-mismatch', record);
    if (problems.includes('log-broken') || problems.includes('log-rewound'))
      note('station-log-altered', record);
  }
}

/** The policy, retention, spare keys and stations. */
export function checkSafeguards(
  workspace: Workspace,
  ledger: Ledger,
  keys: AuditedKey[],
  note: Note,
): void {
  const policyReadable = checkPolicy(workspace, ledger, note);
  if (workspace.kind !== 'desk') return;
  checkSpares(keys, note);
  if (!policyReadable) return;
  checkStations(workspace, note);

  const { database } = workspace.registry;
  for (const number of pastRetention(workspace))
    note('retention-passed', {
      person: database.value<string>('SELECT id FROM people WHERE number = ?', number),
    });
}
