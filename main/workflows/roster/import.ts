import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { RosterPreview } from '../../../shared/contract/people.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { foldId } from '../../../shared/text.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import { knownGroups, requireOrderedDates } from '../people/update.ts';
import type { Workspace } from '../workspace.ts';
import { type Entry, EntryReader } from './entries.ts';
import { readTable } from './table.ts';

type Request = RequestOf<'people.import'>;
type Details = Required<Entry>;

interface Plan {
  preview: RosterPreview;
  changes: { known: Person | undefined; details: Details }[];
}

const BATCH = 1000;
const PROBLEMS_LISTED = 1000;
const NOBODY = { name: '', groups: null, validFrom: null, validUntil: null };

const withoutZeros = (id: string): string => foldId(id).replace(/^0+(?=\d+$)/, '');

function detailsAfter(entry: Entry, before: Omit<Details, 'id'>, groups: string[]): Details {
  const { id, name = before.name } = entry;
  const { validFrom = before.validFrom, validUntil = before.validUntil } = entry;
  const sentTo = entry.groups === undefined ? before.groups : entry.groups;
  const details = {
    id,
    name,
    groups: sentTo && knownGroups(groups, sentTo),
    validFrom,
    validUntil,
  };
  requireOrderedDates(details);
  return details;
}

/** The registry's all-digit IDs, by what a spreadsheet would leave of them. */
function numericIds({ people }: Registry): Map<string, string> {
  const ids = new Map<string, string>();
  for (const batch of people.batches())
    for (const { id } of batch) if (/^\d+$/.test(id)) ids.set(withoutZeros(id), id);
  return ids;
}

async function plan({ registry }: Workspace, request: Request, task: Task): Promise<Plan> {
  await pace(task, 'reading-roster', 0, 1);
  const table = await readTable(request.file, request.encoding);
  const reader = new EntryReader(table, request.dateOrder);
  const groups = registry.keys.groups();
  const lines = new Map<string, number>();
  let numeric: Map<string, string> | undefined;
  const changes: Plan['changes'] = [];
  const preview: RosterPreview = {
    ...{ added: 0, updated: 0, unchanged: 0, problemCount: 0, rows: [], problems: [] },
    ignoredColumns: reader.ignoredColumns,
  };

  const planRow = (entry: Entry, line: number): void => {
    const { id } = entry;
    const other = lines.get(foldId(id));
    if (other) throw new VeilmarkError('row-id-repeated', { id, other });
    lines.set(foldId(id), line);

    const known = registry.people.byId(id);
    if (!known && /^\d+$/.test(id)) {
      const alike = (numeric ??= numericIds(registry)).get(withoutZeros(id));
      if (alike) throw new VeilmarkError('row-id-zeros', { id, other: alike });
    }
    const details = detailsAfter({ ...entry, id: known?.id ?? id }, known ?? NOBODY, groups);
    const changed = !known || !isDeepStrictEqual({ ...known, ...details }, known);
    if (changed) changes.push({ known, details });
    preview[changed ? (known ? 'updated' : 'added') : 'unchanged']++;
    if (preview.rows.length < request.listed) preview.rows.push({ line, ...details });
  };

  for (let row = table.header.row + 1; row < table.rows.length; row++) {
    if (row % BATCH === 0) await pace(task, 'reading-roster', row, table.rows.length);
    try {
      const entry = reader.read(table.rows[row]);
      if (entry) planRow(entry, row + 1);
    } catch (error) {
      if (!(error instanceof VeilmarkError)) throw error;
      if (preview.problemCount++ < PROBLEMS_LISTED)
        preview.problems.push({ line: row + 1, code: error.code, values: error.values });
    }
  }
  return { preview, changes };
}

export async function previewRoster(
  workspace: Workspace,
  request: Request,
  task: Task,
): Promise<RosterPreview> {
  return (await plan(workspace, request, task)).preview;
}

/** Inside a transaction. */
async function apply(workspace: Workspace, changes: Plan['changes'], task: Task): Promise<void> {
  const { people } = workspace.registry;
  for (const [index, { known, details }] of changes.entries()) {
    if (index % BATCH === 0) await pace(task, 'importing', index, changes.length);
    const before = known ?? people.draft(details.id, details.name, workspace.now());
    const person = people.put({ ...before, ...details });
    if (known) workspace.record('details-changed', person, details);
    else workspace.record('registered', person, { id: person.id });
  }
}

/** Adds and updates everyone in the file, or nobody. */
export async function importRoster(
  workspace: Workspace,
  request: Request,
  task: Task,
): Promise<RosterPreview> {
  const { preview, changes } = await plan(workspace, request, task);
  if (preview.problemCount > 0) return preview;

  const { registry } = workspace;
  await registry.transact(() =>
    registry.database.withLargeCache(() => apply(workspace, changes, task)),
  );
  return preview;
}
