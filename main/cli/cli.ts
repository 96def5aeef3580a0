import { parseArgs } from 'node:util';
import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { InputOf, OutputOf, WorkflowCallName } from '../../shared/contract/index.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import {
  formatMessage,
  type Language,
  LANGUAGES,
  type MessageKey,
  type MessageValues,
} from '../../shared/messages/index.ts';
import type { Task } from '../../shared/progress.ts';
import { defaultRegistryFolder } from '../workflows/folder.ts';
import type { Session } from '../workflows/session.ts';
import { Output } from './output.ts';
import { askSecret } from './secrets.ts';

const DEFAULT_OPERATOR = 'admin';

/** What every command is handed: the words, the output and the way in to the registry. */
export class Cli {
  readonly program = new Command('veilmark');
  readonly language: Language;
  readonly output: Output;
  /** For long work that is not a call. Ctrl+C aborts it. */
  readonly task: Task;
  readonly #interruption = new AbortController();
  #session: Session | undefined;

  constructor(args: string[]) {
    // Read ahead of the rest, since help and usage errors depend on them.
    const { values } = parseArgs({
      args,
      strict: false,
      options: { json: { type: 'boolean' }, language: { type: 'string' } },
    });
    const wanted = values.language ?? process.env.VEILMARK_LANGUAGE;
    this.language = LANGUAGES.find((language) => language === wanted) ?? 'en';
    this.output = new Output(this.language, values.json === true);

    this.task = { signal: this.#interruption.signal, report: (step) => this.output.progress(step) };

    const shared = (flags: string, help: MessageKey, variable: string): Option =>
      new Option(flags, this.t(help)).env(variable);
    this.program
      .description(this.t('help.veilmark'))
      .version(manifest.version)
      .option('--json', this.t('option.json'))
      .addOption(shared('--registry <dir>', 'option.registry', 'VEILMARK_REGISTRY'))
      .addOption(
        shared('--operator <name>', 'option.operator', 'VEILMARK_OPERATOR').default(
          DEFAULT_OPERATOR,
        ),
      )
      .addOption(
        shared('--language <code>', 'option.language', 'VEILMARK_LANGUAGE').choices(LANGUAGES),
      )
      .addHelpText('after', () => `\n${this.t('help.exit-status')}`)
      .configureHelp({ showGlobalOptions: true })
      .configureOutput({ outputError: () => {} })
      .exitOverride();
  }

  t = (key: MessageKey, values?: MessageValues): string =>
    formatMessage(this.language, key, values);

  /** Declares `people`, and then `people erase <id>` under it. */
  command(usage: string, help: MessageKey): Command {
    const words = usage.split(' ');
    const depth = words.filter((word) => !/^[<[]/.test(word)).length - 1;
    const parent = words
      .slice(0, depth)
      .reduce((above, word) => above.commands.find((one) => one.name() === word)!, this.program);
    return parent.command(words.slice(depth).join(' ')).description(this.t(help));
  }

  get started(): boolean {
    return this.#session !== undefined;
  }

  get operator(): string {
    return this.program.getOptionValue('operator') as string;
  }

  /** The session as it stands, which is locked at first. */
  async session(): Promise<Session> {
    const { Session } = await import('../workflows/session.ts');
    return (this.#session ??= new Session({
      folder: (this.program.getOptionValue('registry') as string) || defaultRegistryFolder(),
      emit: (event) => event.type === 'progress' && this.output.progress(event.progress),
    }));
  }

  async unlocked(): Promise<Session> {
    const session = await this.session();
    const { state, folder } = await session.call('session.status');
    if (state === 'absent') throw new VeilmarkError('registry-absent', { folder });
    if (state === 'locked') {
      const { operator } = this;
      const question = this.t('prompt.passphrase', { operator });
      const passphrase = await askSecret('VEILMARK_PASSPHRASE', question);
      await session.call('session.unlock', { operator, passphrase });
    }
    return session;
  }

  /** Refuses now what a later call would, before anyone is asked for a capture or a secret. */
  async require(name: WorkflowCallName): Promise<void> {
    const refusal = (await this.unlocked()).refusalOf(name);
    if (refusal) throw refusal;
  }

  /** Makes a call as the operator, unlocking first if need be. */
  async call<Name extends WorkflowCallName>(
    name: Name,
    input?: InputOf<Name>,
  ): Promise<OutputOf<Name>> {
    const session = await this.unlocked();
    this.task.signal.throwIfAborted();
    return session.call(name, input);
  }

  interrupt(): void {
    this.#interruption.abort(new VeilmarkError('cancelled'));
    this.#session?.cancel();
  }

  async close(): Promise<void> {
    await this.#session?.close();
  }
}
