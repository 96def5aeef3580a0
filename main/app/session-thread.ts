// The workflows run here, so that the main thread never waits on a query or a passphrase.
import type { Caller } from '../../shared/contract/admit.ts';
import type { AppEvent, InputOf, WorkflowCallName } from '../../shared/contract/index.ts';
import { serve } from '../workers/thread.ts';
import type { Host } from '../workflows/host.ts';
import { Session } from '../workflows/session.ts';

let session: Session;

const sessionThread = {
  open(folder: string, host: Host, emit: (event: AppEvent) => void): void {
    session = new Session({ folder, host, emit, warm: true });
  },
  call: (name: WorkflowCallName, input: unknown): Promise<unknown> =>
    session.call(name, input as InputOf<WorkflowCallName>),
  caller: (): Caller | null => session.caller,
  close: (): Promise<void> => session.close(),
};
export type SessionThread = typeof sessionThread;

serve(sessionThread);
