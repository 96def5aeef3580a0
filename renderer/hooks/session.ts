import { createContext, use } from 'react';
import { refusalOf } from '../../shared/contract/admit.ts';
import { type CallName, CONTRACT } from '../../shared/contract/index.ts';
import type { SessionStatus } from '../../shared/contract/session.ts';

type UnlockedSession = Extract<SessionStatus, { state: 'unlocked' }>;

export const SessionContext = createContext<UnlockedSession | null>(null);

/** For screens behind the unlock screen. */
export function useSession(): UnlockedSession {
  return use(SessionContext)!;
}

/** Whether to offer a call to this operator at this kind of registry. The session decides again. */
export function useCan(): (name: CallName) => boolean {
  const session = use(SessionContext);
  const caller = session && { role: session.operator.role, kind: session.kind };
  return (name) => refusalOf(CONTRACT[name], caller) === null;
}
