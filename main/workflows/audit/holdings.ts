import type { AuditedKey, AuditRecord, InventoryRow } from '../../../shared/audit.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Registry } from '../../store/registry.ts';
import { slotOf } from '../../store/templates.ts';
import { formatOf } from '../recognition/tokens.ts';
import type { Workspace } from '../workspace.ts';
import { marksIn } from './accounts.ts';
import { type Ledger, logEntries, readDetails } from './chain.ts';
import type { Examined, Scope, Suspect, Tally } from './examine.ts';
import type { Note } from './findings.ts';
import { examineRuns } from './runs.ts';

/** Past this many, templates are reported without asking where they came from. */
const MOST_TRACED = 100_000;

export interface Holdings {
  templates: number;
  keys: AuditedKey[];
  inventory: InventoryRow[];
}

function scopeOf(workspace: Workspace, { revokedKeys }: Ledger, note: Note): Scope {
  const { keys, templates } = workspace.registry;
  const stored = keys.all();
  for (const { id, state } of stored)
    if ((state === 'revoked') !== revokedKeys.has(id)) note('key-altered', { key: id });
  const active = stored.filter(({ state }) => state === 'active');
  return {
    kind: workspace.kind,
    now: workspace.now(),
    keys: stored.map((key) => (revokedKeys.has(key.id) ? { ...key, state: 'revoked' } : key)),
    ownKey: active.length > 0 ? keys.own().number : undefined,
    formats: {
      iris: templates.findFormat(formatOf('iris')),
      vein: templates.findFormat(formatOf('vein')),
    },
  };
}

/** Templates in the slots of keys that the registry does not have. */
function checkStrays({ database }: Registry, { keys }: Scope, note: Note): number {
  const starts = [-Infinity, ...keys.map(({ number }) => slotOf(number + 1, 0))];
  const ends = [...keys.map(({ number }) => slotOf(number, 0)), Infinity];
  const strays = starts.flatMap((start, at) =>
    database.all<AuditRecord>(
      'SELECT slot, site FROM templates WHERE slot >= ? AND slot < ?',
      start,
      ends[at],
    ),
  );
  for (const record of strays) note('template-unaccounted', record);
  return strays.length;
}

/** Looks in the log for where each suspect was first stored. If it has left there, it was moved. */
async function trace(
  registry: Registry,
  suspects: Suspect[],
  absent: Examined['absent'],
  note: Note,
  task: Task,
): Promise<void> {
  const origins = new Map<string, string | null>(suspects.map(({ digest }) => [digest, null]));
  for await (const batch of suspects.length > 0 ? logEntries(registry, task) : []) {
    for (const { person, details } of batch)
      for (const [, , digest] of marksIn(readDetails(details).added))
        if (origins.has(digest)) origins.set(digest, person);
  }

  const gone = new Set(absent.map(({ digest }) => digest));
  for (const { digest, record, otherwise } of suspects) {
    const uuid = origins.get(digest);
    if (!uuid) note(otherwise, record);
    else {
      const origin = registry.database.value<string | undefined>(
        'SELECT id FROM people WHERE uuid = ?',
        uuid,
      );
      note(gone.has(digest) ? 'template-moved' : 'template-copied', {
        ...record,
        origin: origin ?? uuid,
      });
    }
  }
  for (const { digest, record, replaced } of absent)
    if (!replaced && !origins.has(digest)) note('template-missing', record);
}

/** Two captures never give the same template, so these came from one image. */
function checkShared({ database }: Registry, runs: number[][], note: Note): void {
  const prints = runs.flat();
  const sorted = Float64Array.from(
    { length: prints.length / 2 },
    (_, at) => prints[2 * at + 1],
  ).sort();
  const repeated = new Set(sorted.filter((print, at) => print === sorted[at - 1]));
  const firstSlots = new Map<number, number>();
  for (let at = 0; at < prints.length; at += 2) {
    const [slot, print] = [prints[at], prints[at + 1]];
    if (!repeated.has(print)) continue;
    const record = database.get<AuditRecord>(
      `SELECT owner.id AS person, own.site, own.slot, source.id AS origin
       FROM templates own JOIN people owner ON owner.number = own.person,
         templates other JOIN people source ON source.number = other.person
       WHERE own.slot = ? AND other.slot = ? AND own.hash = other.hash`,
      slot,
      firstSlots.get(print) ?? null,
    );
    if (record) note('template-shared', record);
    else firstSlots.set(print, slot);
  }
}

function inventoryOf({ database }: Registry, { keys }: Scope, tallies: Tally[]): InventoryRow[] {
  const schemeOf = (format: number): string =>
    database.value<string | undefined>(
      `SELECT CAST(description ->> 'scheme' AS TEXT) FROM formats WHERE number = ? AND json_valid(description)`,
      format,
    ) ?? '?';
  const alike = Map.groupBy(tallies, ({ key, format, modality, age }) =>
    [key, format, modality, age].join(),
  );
  return [...alike.values()]
    .sort(([a], [b]) => a.modality.localeCompare(b.modality) || a.key - b.key)
    .map((group) => {
      const [{ key, format, modality, age }] = group;
      const { id, state } = keys.find(({ number }) => number === key)!;
      const count = group.reduce((sum, tally) => sum + tally.count, 0);
      return { modality, scheme: schemeOf(format), key: id, state, age, count };
    });
}

/** Reads every person and every template once. */
export async function checkHoldings(
  workspace: Workspace,
  ledger: Ledger,
  note: Note,
  task: Task,
): Promise<Holdings> {
  const { registry } = workspace;
  const scope = scopeOf(workspace, ledger, note);
  const keys = scope.keys.map(({ id, pool, state, group }) => ({
    id,
    pool,
    state,
    group,
    covered: 0,
  }));
  const all: Pick<Examined, 'suspects' | 'absent' | 'tallies'> = {
    suspects: [],
    absent: [],
    tallies: [],
  };
  const prints: number[][] = [];

  for await (const run of examineRuns(registry, scope, task)) {
    for (const [code, record] of run.faults) note(code, record);
    for (const suspect of run.suspects) {
      if (all.suspects.length < MOST_TRACED) all.suspects.push(suspect);
      else note(suspect.otherwise, suspect.record);
    }
    for (const absent of run.absent) {
      if (all.absent.length < MOST_TRACED) all.absent.push(absent);
      else if (!absent.replaced) note('template-missing', absent.record);
    }
    run.covered.forEach((count, at) => (keys[at].covered += count));
    all.tallies.push(...run.tallies);
    prints.push(run.prints);
  }

  await trace(registry, all.suspects, all.absent, note, task);
  checkShared(registry, prints, note);
  const inventory = inventoryOf(registry, scope, all.tallies);
  const strays = checkStrays(registry, scope, note);
  return { keys, inventory, templates: inventory.reduce((sum, { count }) => sum + count, strays) };
}
