import { DEFAULT_SPARES } from '../../../shared/contract/session.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { type Role, ROLES } from '../../../shared/roles.ts';
import { oneOf, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';
import { askNewPassphrase, askSecret } from '../secrets.ts';

const NEW_PASSPHRASE = 'VEILMARK_NEW_PASSPHRASE';

export function addAccountCommands(cli: Cli): void {
  const { t, output } = cli;

  cli
    .command('init', 'help.init')
    .option('--spares <n>', t('option.spares'), wholeNumber, DEFAULT_SPARES)
    .option('--demo', t('option.demo'))
    .action(async ({ spares, demo }: { spares: number; demo?: boolean }) => {
      const { operator } = cli;
      const session = await cli.session();
      const { state, folder } = await session.call('session.status');
      if (state !== 'absent') throw new VeilmarkError('registry-exists', { folder });
      const passphrase = await askNewPassphrase(cli, 'VEILMARK_PASSPHRASE', operator);
      const created = await session.call('session.create', { operator, passphrase, spares, demo });
      const text = [t('cli.created', { folder, operator }), t('cli.recovery-key', created)];
      output.finish({ ...created, registry: folder, operator }, text.join('\n'));
    });

  /** The database is encrypted again in one step, which gives no progress and can take a minute. */
  const announceNewKeys = (): void => output.say(`${t('progress.changing-storage-keys')}…`);

  cli.command('operator', 'help.operator');

  cli.command('operator list', 'help.operator-list').action(async () => {
    const listed = await cli.call('operators.list');
    const rows = listed.operators.map(({ name, role, disabled }) => [
      name,
      t(`role.${role}`),
      disabled ? t('cli.disabled') : '',
    ]);
    output.finish(listed, columns(rows));
  });

  cli
    .command('operator add <name>', 'help.operator-add')
    .requiredOption('--role <role>', ROLES.join(', '), oneOf(ROLES))
    .action(async (name: string, { role }: { role: Role }) => {
      await cli.require('operators.add');
      const passphrase = await askNewPassphrase(cli, NEW_PASSPHRASE, name);
      const operator = await cli.call('operators.add', { name, role, passphrase });
      output.finish({ operator }, t('action.operator-added'));
    });

  cli.command('operator disable <name>', 'help.operator-disable').action(async (name: string) => {
    await cli.require('operators.disable');
    announceNewKeys();
    await cli.call('operators.disable', { name });
    output.finish({ disabled: name }, t('action.operator-disabled'));
  });

  cli.command('operator reset <name>', 'help.operator-reset').action(async (name: string) => {
    await cli.require('operators.reset');
    const passphrase = await askNewPassphrase(cli, NEW_PASSPHRASE, name);
    announceNewKeys();
    await cli.call('operators.reset', { name, passphrase });
    output.finish({ reset: name }, t('action.operator-reset'));
  });

  cli.command('operator passphrase', 'help.operator-passphrase').action(async () => {
    const { operator } = cli;
    const current = await askSecret('VEILMARK_PASSPHRASE', t('prompt.passphrase', { operator }));
    await (await cli.session()).call('session.unlock', { operator, passphrase: current });
    const passphrase = await askNewPassphrase(cli, NEW_PASSPHRASE, operator);
    await cli.call('operators.changePassphrase', { current, passphrase });
    output.finish({ changed: operator }, t('action.passphrase-changed'));
  });

  cli.command('operator recover', 'help.operator-recover').action(async () => {
    const { operator } = cli;
    const recoveryKey = await askSecret('VEILMARK_RECOVERY_KEY', t('prompt.recovery-key'));
    const passphrase = await askNewPassphrase(cli, NEW_PASSPHRASE, operator);
    const session = await cli.session();
    announceNewKeys();
    await session.call('session.recover', { operator, passphrase, recoveryKey });
    output.finish({ recovered: operator }, t('action.operator-reset'));
  });

  cli.command('operator new-recovery-key', 'help.operator-new-recovery-key').action(async () => {
    await cli.require('operators.replaceRecoveryKey');
    announceNewKeys();
    const replaced = await cli.call('operators.replaceRecoveryKey');
    output.finish(replaced, t('cli.recovery-key', replaced));
  });
}
