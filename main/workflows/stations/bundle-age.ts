import type { Workspace } from '../workspace.ts';
import { linkOf } from './link.ts';

export const DAY_MS = 86_400_000;
const NOTED_EVERY_MS = 60_000;

interface Noted {
  age: number;
  /** What the clock said then. */
  clock: number;
  /** How far it has been turned back, and not yet put right. */
  behind: number;
}

/** Adds up the time that passes, so that turning the clock back neither resets nor halts it. */
export class BundleAge {
  readonly #workspace: Workspace;
  #notedAt = performance.now();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  #read(): Omit<Noted, 'clock'> & { unnoted: boolean } {
    const { age, clock, behind } = this.#workspace.registry.settings.get<Noted>('bundle-age')!;
    const step = this.#workspace.now() - clock;
    // One leap that makes up all the loss is the clock being put right, and not time passing.
    const madeUp = step >= behind ? behind : 0;
    const passed = Math.max(step - madeUp, performance.now() - this.#notedAt);
    return {
      age: age + passed,
      behind: behind - madeUp + Math.max(-step, 0),
      unnoted: step < 0 || Math.max(step, passed) > NOTED_EVERY_MS,
    };
  }

  #note(age: number, behind: number): void {
    const noted: Noted = { age, clock: this.#workspace.now(), behind };
    this.#workspace.registry.settings.set('bundle-age', noted);
    this.#notedAt = performance.now();
  }

  async now(): Promise<number> {
    const { age, behind, unnoted } = this.#read();
    if (unnoted) await this.#workspace.registry.transact(() => this.#note(age, behind));
    return age;
  }

  /**
   * Inside the transaction of an import, before the link changes. A bundle that was held back must
   * not pass for new under a clock turned back, so the time already seen counts against it. Only an
   * administrator's import trusts the clock alone: the way out after it was set years ahead.
   */
  restart(madeAt: number): void {
    const { registry, operator } = this.#workspace;
    const before = operator.role === 'administrator' ? undefined : linkOf(registry);
    const timeSeen = before ? before.bundle.at + this.#read().age : 0;
    const clock = this.#workspace.now();
    const time = Math.max(clock, timeSeen, madeAt);
    this.#note(time - madeAt, time - clock);
  }

  close(): void {}
}
