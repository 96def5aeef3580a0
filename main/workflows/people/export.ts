import Papa from 'papaparse';
import type { Task } from '../../../shared/progress.ts';
import { detailsOf } from '../../store/audit-log.ts';
import { writeDurably } from '../../store/files.ts';
import type { Person } from '../../store/people.ts';
import { outputFile } from '../output-file.ts';
import { pace } from '../pace.ts';
import type { Workspace } from '../workspace.ts';
import { pageOf, summaryOf } from './summary.ts';

const HEADER = [
  'id',
  'name',
  'groups',
  'valid from',
  'valid until',
  'status',
  'sites',
  'exceptions',
];

/** Spreadsheets take this mark to mean UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet would run as a formula, or turn into a number that has lost digits. */
export const NEEDS_TEXT_MARK = /^'*([=+\-@\t\r]|0\d+$|\d{12,}$|\d+e\d+$)/i;

export const csv = (rows: string[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: NEEDS_TEXT_MARK })}\r\n`;

export async function exportPeople(
  workspace: Workspace,
  file: string,
  task: Task,
): Promise<{ exported: number }> {
  const { registry } = workspace;
  const path = outputFile(registry, file);
  const total = registry.people.count();
  const parts = [BYTE_ORDER_MARK, csv([HEADER])];
  let exported = 0;
  for (const batch of registry.people.batches()) {
    await pace(task, 'exporting', exported, total);
    const rows = batch.map((person) => {
      const { id, name, groups, validFrom, validUntil, status, sites } = summaryOf(
        registry,
        person,
      );
      const listed = (excepted: boolean): string =>
        sites
          .filter(({ exception }) => Boolean(exception) === excepted)
          .map(({ site }) => site)
          .join('; ');
      return [
        id,
        name,
        groups ? groups.join('; ') || 'none' : 'all',
        validFrom ?? '',
        validUntil ?? '',
        status,
        listed(false),
        listed(true),
      ];
    });
    parts.push(csv(rows));
    exported += batch.length;
  }
  // Logged first, so that no file leaves unrecorded.
  await registry.transact(() => workspace.record('people-exported', null, { exported }));
  writeDurably(path, parts.join(''));
  return { exported };
}

/** Everything held about someone. Their templates are described, since a copy could only harm them. */
export async function exportPerson(
  workspace: Workspace,
  person: Person,
  file: string,
): Promise<void> {
  const { registry } = workspace;
  const path = outputFile(registry, file);
  await registry.transact(() => workspace.record('person-exported', person));

  const { history, consents, ...page } = pageOf(registry, person);
  const wordings = registry.settings.wordings();
  const formats = registry.templates.formats();
  const details = new Map(
    registry.log.about(person.uuid).map((entry) => [entry.number, detailsOf(entry)]),
  );
  const places = new Map(registry.peers.all().map(({ number, name }) => [number, name]));
  const held = {
    ...page,
    consents: consents.map((consent) => ({
      ...consent,
      wording: wordings.find(({ version }) => version === consent.wordingVersion)?.text,
    })),
    templates: registry.keys.live().flatMap((key) =>
      registry.templates.of(key, person.number).map(({ site, sensor, createdAt, format }) => ({
        site,
        group: key.group ?? 'spare',
        sensor,
        at: createdAt,
        ...formats.get(format),
      })),
    ),
    history: history.map((entry) => ({ ...entry, score: details.get(entry.number)?.score })),
    historyElsewhere: registry.peerLog.about(person.uuid).map((entry) => {
      const { reason, sites, score } = detailsOf(entry);
      return {
        where: places.get(entry.peer),
        at: entry.at,
        action: entry.action,
        reason,
        sites,
        score,
      };
    }),
  };
  writeDurably(
    path,
    JSON.stringify(
      held,
      (name, value: unknown) => (name === 'at' ? new Date(value as number).toJSON() : value),
      2,
    ),
  );
}
