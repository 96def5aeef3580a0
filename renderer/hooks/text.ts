import { describeFault, type Fault } from '../../shared/errors.ts';
import {
  formatMessage,
  type Language,
  type MessageKey,
  type MessageValues,
} from '../../shared/messages/index.ts';
import type { Site } from '../../shared/sites.ts';
import { usePreferences } from './preferences.ts';

/** `t(key, values)` gives a message in the window's language, and its members format values. */
export interface Translator {
  (key: MessageKey, values?: MessageValues): string;
  language: Language;
  fault: (fault: Fault) => string;
  number: (value: number, options?: Intl.NumberFormatOptions) => string;
  score: (value: number) => string;
  /** A moment in milliseconds, or a calendar date such as 2027-01-31. */
  date: (value: number | string) => string;
  dateTime: (value: number) => string;
  list: (items: string[]) => string;
  sites: (sites: Site[]) => string;
}

// The month is a word, so that no reader has to guess the order of the numbers.
const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const MOMENT = { ...DAY, hour: 'numeric', minute: '2-digit' } as const;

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
  const list = new Intl.ListFormat(language, { style: 'narrow' });
  // Made on first use: they take a while, and the unlock screen shows no date.
  let day: Intl.DateTimeFormat | undefined;
  let moment: Intl.DateTimeFormat | undefined;
  const isolated = (values: MessageValues): MessageValues =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, isolate(value, language)]),
    );
  const translate = (key: MessageKey, values: MessageValues = {}): string =>
    formatMessage(language, key, isolated(values));
  const formats: Pick<Translator, keyof Translator> = {
    language,
    fault: ({ code, values }) => describeFault({ code, values: isolated(values) }, language),
    number: (value, options) => value.toLocaleString(language, options),
    score: (value) =>
      value.toLocaleString(language, { minimumFractionDigits: 3, maximumFractionDigits: 3 }),
    date: (value) =>
      (day ??= new Intl.DateTimeFormat(language, DAY)).format(
        typeof value === 'string' ? new Date(`${value}T00:00`) : value,
      ),
    dateTime: (value) => (moment ??= new Intl.DateTimeFormat(language, MOMENT)).format(value),
    list: (items) => list.format(items.map((item) => isolate(item, language))),
    sites: (sites) => list.format(sites.map((site) => translate(`site.${site}`))),
  };
  return Object.assign(translate, formats);
}

const translators: Partial<Record<Language, Translator>> = {};
const translatorFor = (language: Language): Translator =>
  (translators[language] ??= createTranslator(language));

export function useText(): Translator {
  return translatorFor(usePreferences().language);
}
