import { DESK_GROUP } from '../../../shared/contract/keys.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Operator, RegistryKind } from '../../../shared/roles.ts';
import { createRegistry } from '../../store/open.ts';
import type { Registry } from '../../store/registry.ts';
import type { Session } from '../session.ts';
import { accountIn, requireStrong } from './passphrases.ts';

interface NewRegistry {
  kind: RegistryKind;
  demo: boolean;
  operator: string;
  passphrase: string;
  /** A folder to delete on locking, in place of the session's own. */
  throwawayFolder?: string;
}

/** Makes a registry with one administrator, and unlocks it. `populate` joins its first transaction. */
export async function foundRegistry(
  session: Session,
  { kind, demo, operator: name, passphrase, throwawayFolder }: NewRegistry,
  populate: (registry: Registry) => void | Promise<void>,
): Promise<{ recoveryKey: string }> {
  const { folder, now, passphraseCost } = session.options;
  await requireStrong(passphrase, name);
  await session.leave();

  let operator!: Operator;
  let recoveryKey!: string;
  const registry = await createRegistry(
    throwawayFolder ?? folder,
    { kind, demo },
    async (created) => {
      const account = await accountIn(
        created,
        { name, role: 'administrator' },
        passphrase,
        passphraseCost,
      );
      operator = { id: account.id, name, role: account.role };
      created.operators.put(account);
      recoveryKey = await created.operators.issueRecoveryKey();
      await populate(created);
      const keys = created.keys.live().map(({ id }) => id);
      created.log.append(
        { at: now(), operator: operator.id, action: 'registry-created', person: null },
        { kind, keys, changes: created.settings.policy },
      );
    },
  );
  session.enter(registry, operator, throwawayFolder !== undefined);
  return { recoveryKey };
}

export function createDesk(
  session: Session,
  request: RequestOf<'session.create'>,
  throwawayFolder?: string,
): Promise<{ recoveryKey: string }> {
  return foundRegistry(
    session,
    { ...request, kind: 'desk', throwawayFolder },
    ({ keys, settings }) => {
      const now = session.options.now();
      keys.activate(keys.add('desk', now), DESK_GROUP);
      keys.add('desk', now);
      for (let spare = 0; spare < request.spares; spare++) keys.add('stations', now);
      settings.set('policy', {
        ...settings.policy,
        enrollSites: request.enrollSites ?? settings.policy.enrollSites,
      });
    },
  );
}
