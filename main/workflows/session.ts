import { rmSync } from 'node:fs';
import { admit, type Caller, refusalOf } from '../../shared/contract/admit.ts';
import type { Call } from '../../shared/contract/call.ts';
import {
  type AppEvent,
  type InputOf,
  type OutputOf,
  WORKFLOW_CALLS,
  type WorkflowCallName,
} from '../../shared/contract/index.ts';
import { toFault, VeilmarkError } from '../../shared/errors.ts';
import type { Task } from '../../shared/progress.ts';
import type { Operator } from '../../shared/roles.ts';
import { PASSPHRASE_COST } from '../store/accounts.ts';
import { Queue } from '../store/queue.ts';
import type { Registry } from '../store/registry.ts';
import { HANDLERS } from './all-handlers.ts';
import type { Host } from './host.ts';
import { Workspace } from './workspace.ts';

export interface SessionOptions {
  folder: string;
  host?: Host;
  emit?: (event: AppEvent) => void;
  /** Whether to start the workers and load the gallery on unlocking, as a window wants. */
  warm?: boolean;
  now?: () => number;
  /** For new passphrases. Neither the window nor the command line can change it. */
  passphraseCost?: number;
}

type AnyHandler = (context: unknown, request: unknown, task: Task) => unknown;

/** The one way in to a registry, for the window and the command line alike. */
export class Session {
  readonly options: Required<SessionOptions>;
  #workspace: Workspace | null = null;
  readonly #turns = new Queue();
  readonly #running = new Map<AbortController, WorkflowCallName>();

  constructor({
    folder,
    host = {},
    emit = () => {},
    warm = false,
    now = Date.now,
    passphraseCost = PASSPHRASE_COST,
  }: SessionOptions) {
    this.options = { folder, host, emit, warm, now, passphraseCost };
  }

  /** Null while locked. */
  get workspace(): Workspace | null {
    return this.#workspace;
  }

  get caller(): Caller | null {
    return this.#workspace && { role: this.#workspace.operator.role, kind: this.#workspace.kind };
  }

  refusalOf(name: WorkflowCallName): VeilmarkError | null {
    return refusalOf(WORKFLOW_CALLS[name], this.caller);
  }

  async call<Name extends WorkflowCallName>(
    name: Name,
    input?: InputOf<Name>,
  ): Promise<OutputOf<Name>> {
    const call: Call = WORKFLOW_CALLS[name];
    const controller = new AbortController();
    const task: Task = {
      signal: controller.signal,
      report: (progress) => this.options.emit({ type: 'progress', call: name, progress }),
    };
    // Checked when its turn comes, since the session may have locked while it waited.
    const run = (): unknown => {
      const request = admit(call, this.caller, input);
      return (HANDLERS[name] as AnyHandler)(
        call.roles === 'anyone' ? this : this.#workspace,
        request,
        task,
      );
    };

    this.#running.set(controller, name);
    try {
      return await (call.concurrent ? run() : this.#turns.run(run));
    } catch (error) {
      if (error instanceof VeilmarkError) throw error;
      const { code, values } = toFault(error);
      throw new VeilmarkError(code, values, { cause: error });
    } finally {
      this.#running.delete(controller);
      if (!call.concurrent) this.#workspace?.tidyUp();
    }
  }

  /** Stops the running calls of one name, or all of them. */
  cancel(name?: string): void {
    for (const [controller, running] of this.#running) {
      if (running === (name ?? running)) controller.abort(new VeilmarkError('cancelled'));
    }
  }

  /** Takes over an open registry. A throwaway one is deleted on locking. */
  enter(registry: Registry, operator: Operator, throwaway = false): Workspace {
    this.#workspace = new Workspace(registry, operator, this.options, throwaway);
    return this.#workspace;
  }

  /** Locks from inside a call's own turn. */
  async leave(onLocked = (): void => {}): Promise<void> {
    const workspace = this.#workspace;
    if (!workspace) return onLocked();
    this.#workspace = null;
    // Said at once: closing may wait for a wipe, and the screen must not.
    onLocked();
    await workspace.close();
    if (workspace.throwaway) rmSync(workspace.registry.folder, { recursive: true, force: true });
  }

  /** Stops running work, then locks. */
  close(onLocked?: () => void): Promise<void> {
    this.cancel();
    return this.#turns.run(() => this.leave(onLocked));
  }
}
