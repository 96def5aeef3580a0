import type { RequestOf } from '../../../shared/contract/index.ts';
import type { sessionCalls, SessionStatus } from '../../../shared/contract/session.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Operator } from '../../../shared/roles.ts';
import { openRegistry, peekRegistry } from '../../store/open.ts';
import type { Registry } from '../../store/registry.ts';
import { prepareEngine } from '../../workers/engine.ts';
import type { Handlers } from '../handlers.ts';
import type { Session } from '../session.ts';
import { createDesk } from './create.ts';
import { accountIn, requireStrong } from './passphrases.ts';

/** Time enough for the unlock screen to be drawn. */
const UNLOCK_SCREEN_MS = 500;

function status({ workspace, options: { folder } }: Session): SessionStatus {
  if (workspace) {
    const { kind, demo, operator, throwaway } = workspace;
    return { folder, state: 'unlocked', kind, demo, operator, throwaway };
  }
  const found = peekRegistry(folder);
  return found ? { folder, state: 'locked', ...found } : { folder, state: 'absent' };
}

async function unlock(
  session: Session,
  credentials: RequestOf<'session.unlock'>,
): Promise<Operator> {
  await session.leave();
  const { registry, holder } = await openRegistry(
    session.options.folder,
    credentials,
    session.options.now(),
  );
  const name =
    registry.operators.list().find(({ id }) => id === holder.id)?.name ?? credentials.operator;
  return session.enter(registry, { id: holder.id, name, role: holder.role as Operator['role'] })
    .operator;
}

/** Inside a transaction, in a registry opened with its recovery key: sets an administrator's passphrase. */
export async function recoverAdministrator(
  session: Session,
  registry: Registry,
  name: string,
  passphrase: string,
): Promise<Operator> {
  const known = registry.operators.named(name);
  if (known && known.role !== 'administrator') throw new VeilmarkError('operator-exists', { name });
  const account = await accountIn(
    registry,
    known ?? { name, role: 'administrator' },
    passphrase,
    session.options.passphraseCost,
  );
  registry.operators.put(account);
  registry.log.append(
    { at: session.options.now(), operator: account.id, action: 'recovered', person: null },
    {},
  );
  return { id: account.id, name: account.name, role: account.role };
}

async function recover(
  session: Session,
  { recoveryKey, operator, passphrase }: RequestOf<'session.recover'>,
): Promise<Operator> {
  await requireStrong(passphrase, operator);
  await session.leave();
  const { registry } = await openRegistry(
    session.options.folder,
    { recoveryKey },
    session.options.now(),
  );
  try {
    return session.enter(
      registry,
      await registry.transact(() => recoverAdministrator(session, registry, operator, passphrase)),
    ).operator;
  } catch (error) {
    await registry.close();
    throw error;
  }
}

/** Only a locked desk is idle: after unlocking, the first screen and the gallery need every core. */
function warmUpWhileLocked(session: Session): void {
  setTimeout(() => session.workspace ?? prepareEngine('warmUp'), UNLOCK_SCREEN_MS).unref();
}

export const sessionHandlers: Handlers<typeof sessionCalls> = {
  'session.status'(session) {
    const found = status(session);
    if (found.state === 'locked' && session.options.warm) warmUpWhileLocked(session);
    return found;
  },
  'session.create': (session, request) => createDesk(session, request),
  'session.tryDemo': async (session, _request, task) =>
    (await import('./demo.ts')).tryDemo(session, task),
  'session.unlock': unlock,
  'session.recover': recover,
  'session.cancel': (session, { call }) => session.cancel(call),
  'session.lock': (session) => session.close(() => session.options.emit({ type: 'locked' })),
};
