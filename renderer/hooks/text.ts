import {
  formatMessage,
  type Language,
  type MessageKey,
  type MessageValues,
} from '../../shared/messages/index.ts';
import { usePreferences } from './preferences.ts';

/** `t(key, values)` gives a message in the window's language, and its members format values. */
export interface Translator {
  (key: MessageKey, values?: MessageValues): string;
  language: Language;
  number: (value: number, options?: Intl.NumberFormatOptions) => string;
  score: (value: number) => string;
  /** A moment in milliseconds, or a calendar date such as 2027-01-31. */
  date: (value: number | string) => string;
  dateTime: (value: number) => string;
  list: (items: string[]) => string;
}

/** A value that a message may select on. */
const KEYWORD = /^[a-z][\w-]*$/i;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Bidi_Control}]/u;

/** What `bdi` does for an element: a name cannot reorder the sentence around it. */
function isolate<Value>(value: Value, language: Language): Value | string {
  if (typeof value !== 'string' || KEYWORD.test(value)) return value;
  if (language === 'en' && !RIGHT_TO_LEFT.test(value)) return value;
  return `\u2068${value.replace(/\p{Bidi_Control}/gu, '')}\u2069`;
}

function createTranslator(language: Language): Translator {
  const day = new Intl.DateTimeFormat(language, { dateStyle: 'medium' });
  const moment = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const list = new Intl.ListFormat(language);
  const translate = (key: MessageKey, values: MessageValues = {}): string => {
    const isolated = Object.entries(values).map(([name, value]) => [
      name,
      isolate(value, language),
    ]);
    return formatMessage(language, key, Object.fromEntries(isolated) as MessageValues);
  };
  const formats: Pick<Translator, keyof Translator> = {
    language,
    number: (value, options) => value.toLocaleString(language, options),
    score: (value) =>
      value.toLocaleString(language, { minimumFractionDigits: 3, maximumFractionDigits: 3 }),
    date: (value) => day.format(typeof value === 'string' ? new Date(`${value}T00:00`) : value),
    dateTime: (value) => moment.format(value),
    list: (items) => list.format(items.map((item) => isolate(item, language))),
  };
  return Object.assign(translate, formats);
}

const translators: Partial<Record<Language, Translator>> = {};
const translatorFor = (language: Language): Translator =>
  (translators[language] ??= createTranslator(language));

export function useText(): Translator {
  return translatorFor(usePreferences().language);
}
