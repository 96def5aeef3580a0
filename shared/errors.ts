import {
  type CodeOf,
  formatMessage,
  type Language,
  type MessageKey,
  MESSAGES,
  type MessageValues,
} from './messages/index.ts';

export type ErrorCode = CodeOf<'error'>;

/** An error as it crosses a thread or the bridge. */
export interface Fault {
  code: ErrorCode;
  values: MessageValues;
}

/** A refusal or fault whose message, in the catalogue, names the cause and the next step. */
export class VeilmarkError extends Error implements Fault {
  readonly code: ErrorCode;
  readonly values: MessageValues;

  constructor(code: ErrorCode, values: MessageValues = {}, options?: ErrorOptions) {
    super(describeFault({ code, values }, 'en'), options);
    this.code = code;
    this.values = values;
  }
}

export function describeFault({ code, values }: Fault, language: Language): string {
  const worded = Object.entries(values).map(([name, value]) => {
    // A site or a role is passed by its code, and read in the reader's language.
    const key = `${name}.${value}` as MessageKey;
    return [
      name,
      ['site', 'role'].includes(name) && key in MESSAGES ? formatMessage(language, key) : value,
    ];
  });
  return formatMessage(language, `error.${code}`, Object.fromEntries(worded) as MessageValues);
}

const SYSTEM_FAULTS: [RegExp, ErrorCode][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, 'disk-full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/, 'no-access'],
  [/^(ENOENT|ENOTDIR)/, 'file-missing'],
  [/^EISDIR/, 'not-a-file'],
  [/^(EIO|SQLITE_IOERR)/, 'disk-fault'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'registry-damaged'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED)/, 'registry-in-use'],
];

export function toFault(error: unknown): Fault {
  if (error instanceof VeilmarkError) return { code: error.code, values: error.values };
  const { code = '', path = 'none', name = 'Error' } = Object(error) as Record<string, string>;
  const known = SYSTEM_FAULTS.find(([pattern]) => pattern.test(code));
  // An unforeseen error's own text may quote a person's details, so only its kind is passed on.
  return known
    ? { code: known[1], values: { path } }
    : { code: 'internal', values: { kind: code || name } };
}
