import { IntlMessageFormat } from 'intl-messageformat';
import type { Language } from './catalogue.ts';
import { audit } from './audit.ts';
import { backup } from './backup.ts';
import { bench } from './bench.ts';
import { cli } from './cli.ts';
import { desk } from './desk.ts';
import { engine } from './engine.ts';
import { evaluate } from './evaluate.ts';
import { iris } from './iris.ts';
import { lab } from './lab.ts';
import { logDetails } from './log-details.ts';
import { registry } from './registry.ts';
import { sensors } from './sensors.ts';
import { stationCommands } from './station-commands.ts';
import { stations } from './stations.ts';
import { vein } from './vein.ts';
import { window } from './window.ts';
import { general } from './general.ts';

export { type Language, LANGUAGES } from './catalogue.ts';

export const CATALOGUES = {
  audit,
  backup,
  bench,
  cli,
  desk,
  engine,
  evaluate,
  iris,
  lab,
  logDetails,
  registry,
  sensors,
  stationCommands,
  stations,
  vein,
  window,
  general,
};

type Area = keyof typeof CATALOGUES;
export type MessageKey = { [Name in Area]: keyof (typeof CATALOGUES)[Name] }[Area];
export type MessageValues = Record<string, string | number>;

/** The names under a prefix: `CodeOf<'error'>` is every `error.…` key without it. */
export type CodeOf<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Code}`
  ? Code
  : never;

export const MESSAGES = Object.assign({}, ...Object.values(CATALOGUES)) as Record<
  MessageKey,
  Record<Language, string>
>;

const formats = new Map<string, IntlMessageFormat>();

export function formatMessage(language: Language, key: MessageKey, values?: MessageValues): string {
  const name = `${language} ${key}`;
  const format =
    formats.get(name) ??
    new IntlMessageFormat(MESSAGES[key][language], language, undefined, { ignoreTag: true });
  formats.set(name, format);
  return format.format(values) as string;
}
