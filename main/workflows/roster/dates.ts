import type { DateOrder } from '../../../shared/contract/people.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { foldForSearch } from '../../../shared/text.ts';

const MONTH_LANGUAGES = ['en', 'ar', 'fr', 'es', 'de', 'pt', 'it', 'nl'];
const TIME_OF_DAY = /[t ,]+\d{1,2}:\d{2}.*$/;
const SERIAL_NUMBER = /^\d{5}([.,]\d+)?$/;
/** Excel's own reading of a two-digit year would put a validity that ends in 2030 in 1930. */
const LAST_SHORT_YEAR = 69;

let monthNames: [name: string, month: number][] | undefined;

/** The month that a name or its abbreviation stands for, if it can only be one. */
function monthNamed(word: string): number {
  monthNames ??= MONTH_LANGUAGES.flatMap((language) => {
    const names = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => [
      foldForSearch(names.format(Date.UTC(2000, index))),
      index + 1,
    ]);
  });
  const months = new Set(monthNames.filter(([name]) => name.startsWith(word)).map(([, at]) => at));
  return months.size === 1 ? [...months][0] : NaN;
}

function calendarDate(year: string, month: string | number, day: string): string | undefined {
  if (!/^(\d\d){1,2}$/.test(year)) return undefined;
  const century = year.length === 4 ? '' : Number(year) > LAST_SHORT_YEAR ? '19' : '20';
  const date = `${century}${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

/** What a date means under each order. Most spellings mean the same under both. */
function readings(typed: string): Record<DateOrder, string | undefined> {
  const parts = foldForSearch(typed)
    .replace(TIME_OF_DAY, '')
    .replace(/(?<=\d)(st|nd|rd|th|er)\b|\b(de|of|(mon|tues|wednes|thurs|fri|satur|sun)day)\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .match(/\d+|\p{L}+/gu);
  const both = (date?: string): Record<DateOrder, string | undefined> => ({
    'day-first': date,
    'month-first': date,
  });
  if (parts?.length !== 3) return both();

  const [first, second, third] = parts;
  const month = (part: string): string | number => (/\d/.test(part) ? part : monthNamed(part));
  if (/^\d{4}$/.test(first)) return both(calendarDate(first, month(second), third));
  if (!/\d/.test(first)) return both(calendarDate(third, month(first), second));
  if (!/\d/.test(second)) return both(calendarDate(third, month(second), first));
  return {
    'day-first': calendarDate(third, second, first),
    'month-first': calendarDate(third, first, second),
  };
}

/** The order that a file's dates show, such as by a 31 in front. Undefined if none, or both. */
export function orderShownBy(dates: Iterable<string>): DateOrder | undefined {
  const shown = new Set<DateOrder>();
  for (const date of dates) {
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings(date);
    if (!dayFirst !== !monthFirst) shown.add(dayFirst ? 'day-first' : 'month-first');
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** A date as people write it, as `YYYY-MM-DD`. It is never guessed. */
export function readDate(typed: string, order?: DateOrder): string {
  if (SERIAL_NUMBER.test(typed)) throw new VeilmarkError('row-date-serial', { value: typed });
  const meanings = readings(typed);
  const possible = order ? [meanings[order]] : Object.values(meanings);
  const [date, other] = new Set(possible.filter(Boolean));
  if (!date) throw new VeilmarkError('row-date-unreadable', { value: typed });
  if (other) throw new VeilmarkError('row-date-ambiguous', { value: typed });
  return date;
}
