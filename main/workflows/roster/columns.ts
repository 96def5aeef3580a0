import { VeilmarkError } from '../../../shared/errors.ts';
import { foldForSearch } from '../../../shared/text.ts';

const WHOSE =
  '(person|personal|persons|staff|employee|worker|member|student|beneficiary|participant|individual|subject|patient|user|registration|badge|national)';

/** Each field's headers, without case, accents, spaces or punctuation. The plainest come first. */
const SPELLINGS = {
  id: [
    'id',
    'personid',
    `(${WHOSE}|unique)?(id|identifier)(no|nr|num|number)?|${WHOSE}(no|nr|num|number)|identifiant|identificador|kennung|matricule|(ال)?معرف|(رقم)?الهويه`,
  ],
  name: [
    'fullname|nomcomplet|nombrecompleto|الاسمالكامل',
    `(${WHOSE}|display)?names?|nom|nombres?|nome|naam|(ال)?اسم`,
  ],
  givenName: ['(first|given|fore)names?|prenoms?|vorname|الاسمالاول'],
  middleName: ['middlenames?'],
  familyName: ['(last|family|sur)names?|nomdefamille|apellidos?|nachname|اسمالعايله|اللقب'],
  groups: ['(station)?groups?(names?)?|groupes?|grupos?|gruppen?|(ال)?مجموع(ه|ات)'],
  validFrom: ['validfrom|start(date)?|from|validitystart|صالحمن'],
  validUntil: [
    'valid(until|to|till|through|thru)|(end|expiry|expiration)(date)?|expires(on)?|until|validityend|صالححتي',
  ],
};

export type Field = keyof typeof SPELLINGS;

export interface Header {
  /** Its index among the rows. */
  row: number;
  cells: string[];
  columns: Partial<Record<Field, number>>;
}

/** Titles and notes may fill this many rows above the header. */
export const HEADER_SEARCH_ROWS = 100;

const PATTERNS = Object.entries(SPELLINGS).map(([field, spellings]): [Field, RegExp[]] => [
  field as Field,
  spellings.map((spelling) => new RegExp(`^(${spelling})$`)),
]);

/** A remark in brackets, as in `Valid until (dd/mm/yyyy)`, is no part of the name. */
const bare = (header: string): string =>
  foldForSearch(header.slice(0, 200)).replace(/\(.*\)|[^\p{L}\d]/gu, '');

/** For each field that a row names, the columns that name it most plainly. */
function fieldsNamedBy(cells: readonly string[]): Map<Field, number[]> {
  const headers = cells.map(bare);
  return new Map(
    PATTERNS.flatMap(([field, patterns]): [Field, number[]][] => {
      const plainest = patterns.find((pattern) => headers.some((header) => pattern.test(header)));
      if (!plainest) return [];
      return [[field, headers.flatMap((header, at) => (plainest.test(header) ? [at] : []))]];
    }),
  );
}

/** The early row that names the most fields, an ID among them. */
export function findHeader(rows: readonly string[][]): Header | undefined {
  const [best] = rows
    .slice(0, HEADER_SEARCH_ROWS)
    .map((cells, row) => ({ row, cells, named: fieldsNamedBy(cells) }))
    .filter(({ named }) => named.has('id'))
    .sort((a, b) => b.named.size - a.named.size);
  if (!best) return undefined;

  const { row, cells, named } = best;
  const columns: Header['columns'] = {};
  for (const [field, [first, second]] of named) {
    if (second !== undefined)
      throw new VeilmarkError('roster-column-twice', {
        first: cells[first],
        second: cells[second],
      });
    columns[field] = first;
  }
  // Beside one half of a name, a plain "Name" is the other half.
  const { name, givenName, familyName } = columns;
  const isHalf = name !== undefined && !/full|complet|الكامل/.test(bare(cells[name]));
  if (isHalf && (givenName === undefined) !== (familyName === undefined)) {
    columns[givenName === undefined ? 'givenName' : 'familyName'] = name;
    delete columns.name;
  }
  return { row, cells, columns };
}
