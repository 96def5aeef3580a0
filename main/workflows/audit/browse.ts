import type { LogLine, TemplateRecord } from '../../../shared/audit.ts';
import { LOG_ACTIONS } from '../../../shared/audit-report.ts';
import type { OutputOf, RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { modalityOf, SITES } from '../../../shared/sites.ts';
import { foldId } from '../../../shared/text.ts';
import { type LogEntry, SELECT_ENTRIES } from '../../store/audit-log.ts';
import { digest } from '../../store/crypto.ts';
import type { Registry } from '../../store/registry.ts';
import { PLACES_PER_PERSON, placeOf, slotOf } from '../../store/templates.ts';
import { requirePerson } from '../people/summary.ts';
import type { Workspace } from '../workspace.ts';
import { marksIn } from './accounts.ts';
import { listed, readDetails } from './chain.ts';

type TemplateRow = Omit<TemplateRecord, 'digest' | 'bytes'> & {
  hash: Uint8Array;
  uuid: string | null;
};

const SELECT_TEMPLATES = `
  SELECT slot, people.id AS person, site, keys.id AS key, state, group_name AS "group", templates.issue,
    coalesce(description, '') AS format, sensor, templates.created_at AS createdAt, hash, uuid
  FROM templates LEFT JOIN people ON people.number = person LEFT JOIN keys ON keys.number = key
    LEFT JOIN formats ON formats.number = format`;

function recordOf(row: TemplateRow): TemplateRecord {
  const { slot, person, site, key, state, group, issue, format, sensor, createdAt, hash } = row;
  return {
    slot,
    person,
    site,
    key,
    state,
    group,
    issue,
    format,
    sensor,
    createdAt,
    bytes: hash.length,
    digest: digest(hash),
  };
}

function linesOf({ database, operators }: Registry, entries: LogEntry[]): LogLine[] {
  const names = new Map(operators.list().map(({ id, name }) => [id, name]));
  return entries.map(({ number, at, operator, action, person, details: json }) => {
    const details = Object.entries<unknown>({ ...readDetails(json) }).map(([name, value]) => [
      name,
      ['added', 'destroyed'].includes(name) && Array.isArray(value)
        ? value.length
        : (names.get(value as string) ?? value),
    ]);
    return {
      number,
      at,
      operator: names.get(operator) ?? operator,
      action,
      person:
        database.value<string | undefined>('SELECT id FROM people WHERE uuid = ?', person) ??
        person,
      details: json === null ? null : (Object.fromEntries(details) as LogLine['details']),
    };
  });
}

export function listTemplates(
  { registry }: Workspace,
  { person, modality, key, after = -Infinity, limit }: RequestOf<'audit.templates'>,
): OutputOf<'audit.templates'> {
  const owner = person === undefined ? undefined : requirePerson(registry, person).number;
  const group = key === undefined ? undefined : registry.keys.activeIn(key);
  const keys = group
    ? [group]
    : registry.keys.all().filter(({ id }) => id.startsWith(foldId(key ?? '')));
  if (key !== undefined && keys.length === 0)
    throw new VeilmarkError('group-unknown', { group: key });
  const sites = SITES.filter((site) => modalityOf(site) === (modality ?? modalityOf(site)));

  let rows: TemplateRow[] = [];
  for (const { number } of keys) {
    // The index knows the slots, and is a hundredth of the table's size.
    const found = registry.database.all<TemplateRow>(
      `${SELECT_TEMPLATES} WHERE slot IN (
         SELECT slot FROM templates INDEXED BY templates_by_key
         WHERE key = @number AND person BETWEEN @first AND @last AND slot > @after
           AND slot % ${PLACES_PER_PERSON} IN (SELECT value FROM json_each(@sites))
         ORDER BY person, slot LIMIT @limit)
       ORDER BY slot`,
      {
        number,
        first: owner ?? Math.floor((after - slotOf(number, 0)) / PLACES_PER_PERSON),
        last: owner ?? Infinity,
        after,
        sites: JSON.stringify(sites.map((site) => placeOf(0, site))),
        limit: limit + 1 - rows.length,
      },
    );
    rows = rows.concat(found);
  }
  return {
    templates: rows.slice(0, limit).map(recordOf),
    next: rows.length > limit ? rows[limit - 1].slot : null,
  };
}

export function describeTemplate(
  { registry }: Workspace,
  { slot }: RequestOf<'audit.template'>,
): OutputOf<'audit.template'> {
  const row = registry.database.get<TemplateRow>(`${SELECT_TEMPLATES} WHERE slot = ?`, slot);
  if (!row) throw new VeilmarkError('template-unknown');
  const concernsIt = ({ details }: LogEntry): boolean => {
    const { sites, added, destroyed } = readDetails(details);
    const marks = [...marksIn(added), ...marksIn(destroyed)];
    return marks.length > 0
      ? marks.some(([site, key]) => site === row.site && key === row.key)
      : listed(sites).some((site) => site === row.site);
  };
  const history = registry.log
    .about(row.uuid ?? '')
    .filter(concernsIt)
    .reverse();
  return { template: recordOf(row), history: linesOf(registry, history) };
}

function uuidOf(registry: Registry, idOrUuid: string): string {
  const logged = registry.database.value<string | undefined>(
    'SELECT person FROM log WHERE person = ?',
    foldId(idOrUuid),
  );
  return registry.people.byId(idOrUuid)?.uuid ?? logged ?? requirePerson(registry, idOrUuid).uuid;
}

function operatorId({ operators }: Registry, name: string): string {
  const operator = operators.named(name);
  if (!operator) throw new VeilmarkError('operator-unknown', { name });
  return operator.id;
}

export function listLog(
  { registry }: Workspace,
  { person, operator, action, from, until, after = Infinity, limit }: RequestOf<'audit.log'>,
): OutputOf<'audit.log'> {
  if (action !== undefined && !LOG_ACTIONS.some((known) => known === action))
    throw new VeilmarkError('action-unknown', {
      action,
      actions: LOG_ACTIONS.toSorted().join(', '),
    });
  const filters = Object.entries({
    'number < ?': after,
    'person = ?': person && uuidOf(registry, person),
    'operator = ?': operator && operatorId(registry, operator),
    'action = ?': action,
    'at >= ?': from && Date.parse(`${from}T00:00`),
    'at <= ?': until && Date.parse(`${until}T23:59:59.999`),
  }).filter(([, value]) => value !== undefined);
  const entries = registry.database.all<LogEntry>(
    `${SELECT_ENTRIES} WHERE ${filters.map(([condition]) => condition).join(' AND ')} ORDER BY number DESC LIMIT ?`,
    ...filters.map(([, value]) => value),
    limit + 1,
  );
  return {
    entries: linesOf(registry, entries.slice(0, limit)),
    next: entries.length > limit ? entries[limit - 1].number : null,
  };
}
