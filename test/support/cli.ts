import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { PASSPHRASE, scratchFolder, TestDesk } from './desk.ts';
import { syntheticFile } from './images.ts';

const BUILT = join(import.meta.dirname, '../../out/main/cli.js');

/** The built `veilmark` command, on a registry of its own. */
export class TestCli {
  scratch;
  folder;
  env = {};

  constructor(scratch = scratchFolder()) {
    this.scratch = scratch;
    this.folder = join(scratch, 'registry');
  }

  /** On a test desk's registry, which it locks. Its passphrases are cheap, so commands are quick. */
  static async at(desk: TestDesk) {
    await desk.call('session.lock');
    return new TestCli(desk.scratch);
  }

  static async create(options = {}) {
    return TestCli.at(await TestDesk.create(options));
  }

  /** Runs in the scratch folder. A string is split at its spaces. */
  start(args: string | string[], env = {}) {
    const options = {
      cwd: this.scratch,
      maxBuffer: 2 ** 28,
      env: {
        ...process.env,
        VEILMARK_REGISTRY: this.folder,
        VEILMARK_PASSPHRASE: PASSPHRASE,
        ...this.env,
        ...env,
      },
    };
    const words = typeof args === 'string' ? args.split(' ') : args;
    const { promise: ended, resolve } = Promise.withResolvers();
    const child = execFile(process.execPath, [BUILT, ...words], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    let said = '';
    child.stderr.on('data', (chunk) => (said += chunk));
    const says = (text: string) => expect.poll(() => said, { timeout: 120_000 }).toContain(text);
    return { child, ended, says };
  }

  text(args: string | string[], env = {}) {
    return this.start(args, env).ended;
  }

  /** Runs with `--json`, and gives the object with the exit status as `exit`. */
  async run(args: string | string[], env = {}) {
    const words = typeof args === 'string' ? args.split(' ') : args;
    const { status, stdout } = await this.text([...words, '--json'], env);
    return { ...JSON.parse(stdout), exit: status };
  }

  image(subject: number, take = 1, site = 'left-eye') {
    return syntheticFile(this.scratch, site, subject, take);
  }
}
