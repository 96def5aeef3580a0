import type { BrowserWindow } from 'electron';
import { admit } from '../../shared/contract/admit.ts';
import type { Call } from '../../shared/contract/call.ts';
import {
  type AppEvent,
  type CallName,
  CONTRACT,
  WORKFLOW_CALLS,
  type WorkflowCallName,
} from '../../shared/contract/index.ts';
import { shellCalls } from '../../shared/contract/shell.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Task } from '../../shared/progress.ts';
import { PathGrants } from './path-grants.ts';
import type { SessionLink } from './session-link.ts';
import { shellHandlers } from './shell-handlers.ts';

type Handlers = Record<string, (request: never, task: Task) => unknown>;

const isWorkflow = (name: CallName): name is WorkflowCallName => name in WORKFLOW_CALLS;

/** Takes each call to whoever answers it: the session, the shell or the lab. */
export class Router {
  readonly #session: SessionLink;
  readonly #emit: (event: AppEvent) => void;
  readonly #grants = new PathGrants();
  readonly #shell: Handlers;
  readonly #running = new Map<AbortController, CallName>();

  constructor(session: SessionLink, window: BrowserWindow, emit: (event: AppEvent) => void) {
    this.#session = session;
    this.#emit = emit;
    this.#shell = shellHandlers(window, this.#grants);
  }

  async answer(name: CallName, input: unknown): Promise<unknown> {
    this.#grants.check(input);
    if (name === 'session.cancel') this.#cancel((Object(input) as { call?: unknown }).call);
    return isWorkflow(name) ? this.#session.call(name, input) : this.#runHere(name, input);
  }

  /** Forgets what the page that is going away was granted, and stops what it started. */
  reset(): void {
    this.#grants.clear();
    for (const name of this.#running.values()) this.#cancel(name);
  }

  async #runHere(name: CallName, input: unknown): Promise<unknown> {
    const call: Call = CONTRACT[name];
    const caller = call.roles === 'anyone' ? null : await this.#session.caller();
    const request = admit(call, caller, input);

    const controller = new AbortController();
    this.#running.set(controller, name);
    try {
      const handlers: Handlers =
        name in shellCalls ? this.#shell : (await import('../lab/handlers.ts')).labHandlers;
      return await handlers[name](request as never, {
        signal: controller.signal,
        report: (progress) => this.#emit({ type: 'progress', call: name, progress }),
      });
    } finally {
      this.#running.delete(controller);
    }
  }

  #cancel(call: unknown): void {
    for (const [controller, name] of this.#running) {
      if (name === call) controller.abort(new VeilmarkError('cancelled'));
    }
  }
}
