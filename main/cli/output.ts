import { SingleBar } from 'cli-progress';
import { describeFault, toFault } from '../../shared/errors.ts';
import { formatMessage, type Language } from '../../shared/messages/index.ts';
import type { Progress } from '../../shared/progress.ts';

export const EXIT = { done: 0, negative: 1, refused: 2, retake: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

/** Work that ends sooner than this shows no bar. */
const QUIET_MS = 500;

/** A file's name or a person's could otherwise drive the terminal, or reorder a line. */
const harmless = (text: string): string =>
  text.replace(/[^\P{Cc}\n]|[\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

/** Lines up rows of text. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]?.map((_, at) =>
    rows.reduce((widest, row) => Math.max(widest, row[at].length), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Standard output carries the one result. Everything else goes to standard error. */
export class Output {
  readonly #language: Language;
  readonly #json: boolean;
  #bar: SingleBar | undefined;
  #workingSince: number | undefined;

  constructor(language: Language, json: boolean) {
    this.#language = language;
    this.#json = json;
  }

  finish(result: object, text: string, status: ExitStatus = EXIT.done): void {
    this.#endBar();
    process.stdout.write(`${this.#json ? JSON.stringify(result) : harmless(text)}\n`);
    process.exitCode = status;
  }

  fail(error: unknown): void {
    const fault = toFault(error);
    const message = describeFault(fault, this.#language);
    this.say(message);
    if (this.#json) this.finish({ error: { code: fault.code, message } }, message);
    process.exitCode = EXIT.refused;
  }

  say(text: string): void {
    this.#endBar();
    process.stderr.write(`${harmless(text)}\n`);
  }

  progress({ stage, done, total }: Progress): void {
    this.#workingSince ??= performance.now();
    if (performance.now() - this.#workingSince < QUIET_MS) return;
    const payload = { stage: formatMessage(this.#language, `progress.${stage}`) };
    if (!this.#bar) {
      this.#bar = new SingleBar({
        format: '{stage} [{bar}] {percentage}%',
        barsize: 24,
        clearOnComplete: true,
        noTTYOutput: true,
        gracefulExit: false,
      });
      this.#bar.start(total, done, payload);
    }
    this.#bar.setTotal(total);
    this.#bar.update(done, payload);
  }

  #endBar(): void {
    this.#bar?.stop();
    this.#bar = this.#workingSince = undefined;
  }
}
