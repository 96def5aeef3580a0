import type { administrationCalls } from '../../../shared/contract/administration.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Operator } from '../../../shared/roles.ts';
import { wrap } from '../../store/accounts.ts';
import type { Handlers } from '../handlers.ts';
import type { Workspace } from '../workspace.ts';
import { accountIn, authenticate, requireStrong } from './passphrases.ts';

function requireOperator({ registry }: Workspace, name: string): Operator & { disabled: boolean } {
  const operator = registry.operators.named(name);
  if (!operator) throw new VeilmarkError('operator-unknown', { name });
  return operator;
}

async function putAccount(
  workspace: Workspace,
  action: 'operator-added' | 'operator-reset',
  operator: Omit<Operator, 'id'>,
  passphrase: string,
): Promise<Operator> {
  const { registry, options } = workspace;
  await requireStrong(passphrase, operator.name);
  const account = await accountIn(registry, operator, passphrase, options.passphraseCost);
  await registry.transact(() => {
    registry.operators.put(account);
    workspace.record(action, null, { operator: account.id, role: account.role });
  });
  return { id: account.id, name: account.name, role: account.role };
}

export const administrationHandlers: Handlers<typeof administrationCalls> = {
  'operators.list': ({ registry }) => ({ operators: registry.operators.list() }),

  'operators.add'(workspace, { name, role, passphrase }) {
    if (workspace.registry.operators.named(name))
      throw new VeilmarkError('operator-exists', { name });
    return putAccount(workspace, 'operator-added', { name, role }, passphrase);
  },

  async 'operators.reset'(workspace, { name, passphrase }) {
    await putAccount(workspace, 'operator-reset', requireOperator(workspace, name), passphrase);
  },

  async 'operators.disable'(workspace, { name }) {
    const { registry } = workspace;
    const { id, disabled } = requireOperator(workspace, name);
    // Only an administrator gets here, so refusing this also keeps the last one.
    if (id === workspace.operator.id) throw new VeilmarkError('own-account');
    if (disabled) return;
    await registry.transact(() => {
      registry.operators.disable(id);
      workspace.record('operator-disabled', null, { operator: id });
    });
  },

  async 'operators.changePassphrase'(workspace, { current, passphrase }) {
    const { registry, operator, options } = workspace;
    const { unwrapped } = await authenticate(workspace, operator.name, current);
    await requireStrong(passphrase, operator.name);
    const wrapped = await wrap(unwrapped, passphrase, options.passphraseCost);
    if (!registry.ring.holdsSecrets) return registry.replaceWrap(operator.id, wrapped);
    await registry.transact(() => {
      registry.ring.edit(() => (registry.ring.wraps[operator.id] = wrapped));
      workspace.record('passphrase-changed', null);
    });
  },

  'operators.replaceRecoveryKey': (workspace) =>
    workspace.registry.transact(async () => {
      workspace.record('recovery-key-replaced', null);
      return { recoveryKey: await workspace.registry.operators.issueRecoveryKey() };
    }),

  'policy.get': ({ policy }) => policy,

  'policy.set': (workspace, changes) =>
    workspace.registry.transact(() => {
      const given = Object.fromEntries(
        Object.entries(changes).filter(([, value]) => value !== undefined),
      );
      const policy = { ...workspace.policy, ...given };
      workspace.registry.settings.set('policy', {
        ...policy,
        enrollSites: [...new Set(policy.enrollSites)],
      });
      workspace.record('policy-changed', null, { changes: given });
      return workspace.policy;
    }),

  'consent.wording': ({ registry }) => registry.settings.wording,

  'consent.setWording': (workspace, { text }) =>
    workspace.registry.transact(() => {
      const wording = { version: workspace.registry.settings.wording.version + 1, text };
      workspace.registry.settings.putWording(wording);
      workspace.record('wording-changed', null, wording);
      return wording;
    }),
};
