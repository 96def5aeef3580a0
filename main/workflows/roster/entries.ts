import { validated } from '../../../shared/contract/admit.ts';
import { personId, personName } from '../../../shared/contract/fields.ts';
import type { DateOrder } from '../../../shared/contract/people.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { z } from 'zod';
import type { Person } from '../../store/people.ts';
import { NEEDS_TEXT_MARK } from '../people/export.ts';
import type { Field } from './columns.ts';
import { orderShownBy, readDate } from './dates.ts';
import { readGroups } from './groups.ts';
import type { Table } from './table.ts';

/** What a row says of a person. An empty cell says nothing, and so changes nothing. */
export type Entry = Pick<Person, 'id'> &
  Partial<Pick<Person, 'name' | 'groups' | 'validFrom' | 'validUntil'>>;

const identity = z.object({ id: personId, name: personName });
const MANGLED_ID = /^(-?\d+([.,]\d+)?E\+\d+|#+|#[A-Z/0]+[!?]?|\d{4}-\d\d-\d\dT[\d:.]+Z)$/i;
const DECORATION = /^\s*([-=_*`~:+]{3,}\s*)?$/;
const SUMMARY = /^(#|(sub|grand )?totals?\b|count\b)/i;

/** Undoes the ways in which a file tells a spreadsheet to keep text as text. */
function plain(cell = ''): string {
  const text = cell.replace(/\s+/g, ' ').trim();
  if (text.startsWith("'") && NEEDS_TEXT_MARK.test(text.slice(1))) return text.slice(1);
  return /^=?"([^"]*)"$/.exec(text)?.[1] ?? text;
}

/** Reads a table's rows as people. */
export class EntryReader {
  readonly #table: Table;
  readonly #dates = new Map<string, string>();
  readonly #dateOrder: DateOrder | undefined;

  constructor(table: Table, dateOrder?: DateOrder) {
    this.#table = table;
    const dates = table.rows
      .slice(table.header.row + 1)
      .flatMap((cells) => [this.#cell(cells, 'validFrom'), this.#cell(cells, 'validUntil')]);
    this.#dateOrder = dateOrder ?? orderShownBy(new Set(dates));
  }

  get ignoredColumns(): string[] {
    const { cells, columns } = this.#table.header;
    return cells.filter((cell, at) => cell.trim() && !Object.values(columns).includes(at));
  }

  #cell(cells: readonly string[], field: Field): string {
    return plain(cells[this.#table.header.columns[field] ?? -1]);
  }

  #date(typed: string): string | undefined {
    if (typed && !this.#dates.has(typed)) this.#dates.set(typed, readDate(typed, this.#dateOrder));
    return this.#dates.get(typed);
  }

  /** Undefined for an empty row, a ruled line or the header repeated. */
  read(cells: readonly string[]): Entry | undefined {
    const { header } = this.#table;
    const cell = (field: Field): string => this.#cell(cells, field);
    const filled = cells.filter((text) => !DECORATION.test(text)).length;
    const id = cell('id');
    if (filled === 0 || id === this.#cell(header.cells, 'id')) return undefined;
    if (cells.slice(header.cells.length).some((text) => text.trim()))
      throw new VeilmarkError('row-too-wide');
    if (!id) throw new VeilmarkError('row-id-missing');
    if (MANGLED_ID.test(id)) throw new VeilmarkError('row-id-mangled', { value: id });

    const halves = [cell('givenName'), cell('middleName'), cell('familyName')];
    const name = cell('name') || halves.filter(Boolean).join(' ');
    const isNote = filled === 1 && /\p{L}{2} .*\p{L}{2}|[:;,] /u.test(id);
    if (isNote || (SUMMARY.test(id) && !/\p{L}/u.test(name) && !/^#\d+$/.test(id)))
      throw new VeilmarkError('row-not-a-person', { value: id.slice(0, 80) });

    const checked = validated(identity, { id, name });
    return {
      id: checked.id,
      name: checked.name || undefined,
      groups: cell('groups') ? readGroups(cells[header.columns.groups!]) : undefined,
      validFrom: this.#date(cell('validFrom')),
      validUntil: this.#date(cell('validUntil')),
    };
  }
}
