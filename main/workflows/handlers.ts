import type { Calls } from '../../shared/contract/call.ts';
import type { CallName, OutputOf, RequestOf } from '../../shared/contract/index.ts';
import type { Task } from '../../shared/progress.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

/** One function for each call. Those open to anyone get the session, which may be locked. */
export type Handlers<Table extends Calls> = {
  [Name in keyof Table & CallName]: (
    context: Table[Name]['roles'] extends 'anyone' ? Session : Workspace,
    request: RequestOf<Name>,
    task: Task,
  ) => OutputOf<Name> | Promise<OutputOf<Name>>;
};
