import { readFileSync, statSync } from 'node:fs';
// The Node entry declares its own `require`, which clashes with the bundle's.
import { unzipSync } from 'fflate/browser';
import { type CellValue, formatValue, readXlsx, type Sheet } from 'hucre';
import Papa from 'papaparse';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { findHeader, type Header, HEADER_SEARCH_ROWS } from './columns.ts';
import { decodeText } from './decode.ts';

export interface Table {
  header: Header;
  /** Every row of the file, so that an index is a row's number less one. */
  rows: string[][];
}

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_BYTES = LIMITS.rosterMegabytes * 2 ** 20;
const MAX_ROWS = LIMITS.rosterRows + HEADER_SEARCH_ROWS;
/** A spreadsheet keeps this many digits of a number, and turns the rest into zeros. */
const EXACT_DIGITS = 15;
const BEST_DEFLATE_RATIO = 1032;

const tooLarge = (): VeilmarkError =>
  new VeilmarkError('roster-too-large', {
    rows: LIMITS.rosterRows,
    megabytes: LIMITS.rosterMegabytes,
  });

function readCsv(text: string): Table[] {
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, preview, newline: '\n', fastMode: false });
  // A title misleads any guess from the shape of the rows, so the header decides.
  const [best] = SEPARATORS.flatMap((separator) => {
    const header = findHeader(parse(separator, HEADER_SEARCH_ROWS).data);
    return header ? [{ separator, header, fields: Object.keys(header.columns).length }] : [];
  }).sort((a, b) => b.fields - a.fields || b.header.cells.length - a.header.cells.length);
  if (!best) return [];

  const { data, errors } = parse(best.separator, MAX_ROWS + 1);
  if (errors.length > 0) throw new VeilmarkError('roster-quotes', { line: errors[0].row! + 1 });
  return [{ header: best.header, rows: data }];
}

function cellText(value: CellValue, format?: string): string {
  if (value instanceof Date) return value.toJSON() ?? '?';
  if (typeof value !== 'number') return String(value ?? '');
  if (Math.abs(value) >= 10 ** EXACT_DIGITS) return value.toExponential().toUpperCase();
  // A format such as 00000 is how a sheet shows the leading zeros of a number.
  return format && /^[^#.]*00[^#.]*$/.test(format) ? formatValue(value, format) : String(value);
}

function rowsOf({ rows, cells }: Sheet): string[][] {
  return rows.map((values, row) =>
    values.map((value, column) => cellText(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
  );
}

/** From the archive's directory alone. The reader stops an entry at the size declared there. */
function unpackedSize(archive: Buffer): number {
  let total = 0;
  unzipSync(archive, {
    filter({ originalSize, size }) {
      total += originalSize || size * BEST_DEFLATE_RATIO;
      return false;
    },
  });
  return total;
}

async function readWorkbook(bytes: Buffer): Promise<Table[]> {
  let sheets: Sheet[];
  try {
    if (unpackedSize(bytes) > MAX_BYTES) throw tooLarge();
    ({ sheets } = await readXlsx(bytes, { readStyles: true, maxRows: MAX_ROWS + 1 }));
  } catch (cause) {
    throw cause instanceof VeilmarkError ? cause : new VeilmarkError('roster-unreadable');
  }
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(rowsOf)
    .flatMap((rows) => {
      const header = findHeader(rows);
      return header ? [{ header, rows }] : [];
    });
}

/** The table in a CSV or xlsx file, whatever the file is called. */
export async function readTable(file: string, encoding?: string): Promise<Table> {
  const stats = statSync(file);
  if (!stats.isFile()) throw new VeilmarkError('not-a-file');
  if (stats.size > MAX_BYTES) throw tooLarge();
  const bytes = readFileSync(file);
  const [table, another] =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
      ? await readWorkbook(bytes)
      : readCsv(decodeText(bytes, encoding).replace(/\r\n?/g, '\n'));
  if (!table) throw new VeilmarkError('roster-no-header');
  if (another) throw new VeilmarkError('roster-several-sheets');
  if (table.rows.length > MAX_ROWS) throw tooLarge();
  return table;
}
