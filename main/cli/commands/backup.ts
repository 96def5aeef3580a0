import { keyKind, type Restoration, type RestorePlan } from '../../../shared/contract/backup.ts';
import { describeFault, toFault } from '../../../shared/errors.ts';
import { repeated } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';
import { askNewPassphrase, askSecret } from '../secrets.ts';

interface RestoreOptions {
  plan?: true;
  keepKey?: string[];
  revokeKey?: string[];
  keepOperator?: string[];
  confirm?: true;
}

const lines = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join('\n');

const askBackupKey = ({ t }: Cli): Promise<string> =>
  askSecret('VEILMARK_RECOVERY_KEY', t('prompt.backup-key'));

function describePlan({ t }: Cli, plan: RestorePlan): string {
  const { madeAt, people, replaces, lostEnrollments: lost, keys, operators } = plan;
  const keyRows = keys.map((key) => [
    `  ${key.id.slice(0, 8)}`,
    t('restore.key', { kind: keyKind(key), group: key.group ?? '' }),
  ]);
  const operatorRows = operators.map(({ name, role }) => [`  ${name}`, t(`role.${role}`)]);
  return lines(
    t('backup.summary', { madeAt, people }),
    t(`restore-over.${replaces}`),
    lost !== null && t('restore.lost', { lost }),
    keys.length > 0 && lines(`${t('restore.keys')}. ${t('restore.keys-hint')}`, columns(keyRows)),
    operators.length > 0 &&
      lines(`${t('restore.operators')}. ${t('restore.operators-hint')}`, columns(operatorRows)),
  );
}

function describeRestoration({ t }: Cli, restoration: Restoration): string {
  const { madeAt, people, replayed, setAside, recoveryKey } = restoration;
  return lines(
    t('restore.people', { madeAt, people }),
    Object.values(replayed).some(Boolean) && t('restore.replayed', replayed),
    setAside && t('restore.set-aside', { folder: setAside }),
    t('restore.next'),
    recoveryKey && lines(t('restore.new-key'), t('cli.recovery-key', { recoveryKey })),
  );
}

async function restore(cli: Cli, file: string, options: RestoreOptions): Promise<void> {
  const { t, output, operator } = cli;
  const session = await cli.session();
  const source = { file, recoveryKey: await askBackupKey(cli), currentRecoveryKey: '' };
  const plan = await session.call('backup.plan', source).catch(async (error) => {
    if (toFault(error).code !== 'current-recovery-key-needed') throw error;
    output.say(describeFault(toFault(error), cli.language));
    const question = t('prompt.current-recovery-key');
    source.currentRecoveryKey = await askSecret('VEILMARK_CURRENT_RECOVERY_KEY', question);
    return session.call('backup.plan', source);
  });
  const answered = options.confirm ?? options.keepKey ?? options.revokeKey;
  const description = lines(describePlan(cli, plan), !answered && t('restore.how'));
  if (options.plan) return output.finish(plan, description);

  output.say(description);
  const restoration = await session.call('backup.restore', {
    ...source,
    operator,
    passphrase: await askNewPassphrase(cli, 'VEILMARK_NEW_PASSPHRASE', operator),
    keepKeys: options.keepKey,
    revokeKeys: options.revokeKey,
    keepOperators: options.keepOperator,
    confirm: options.confirm,
  });
  output.finish(restoration, describeRestoration(cli, restoration));
}

/** Key IDs may be separated by commas, and the option repeated. */
const keyIds = (typed: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...typed.split(/[\s,;]+/).filter(Boolean),
];

export function addBackupCommands(cli: Cli): void {
  const { t, output } = cli;

  cli.command('backup', 'help.backup');

  cli.command('backup make <file>', 'help.backup-make').action(async (file: string) => {
    const made = await cli.call('backup.make', { file });
    output.finish(made, t('backup.made', { ...made }));
  });

  cli.command('backup list', 'help.backup-list').action(async () => {
    const status = await cli.call('backup.status');
    const rows = status.backups.map(({ at, file }) => [t('cli.time', { at }), file]);
    output.finish(
      status,
      lines(columns(rows) || t('backup.none'), status.due && t(`backup-due.${status.due}`)),
    );
  });

  cli.command('backup check <file>', 'help.backup-check').action(async (file: string) => {
    const session = await cli.session();
    const summary = await session.call('backup.check', {
      file,
      recoveryKey: await askBackupKey(cli),
    });
    output.finish(summary, `${t('backup.sound')} ${t('backup.summary', { ...summary })}`);
  });

  cli
    .command('backup restore <file>', 'help.backup-restore')
    .option('--plan', t('option.restore-plan'))
    .option('--keep-key <ids>', t('option.keep-key'), keyIds)
    .option('--revoke-key <ids>', t('option.revoke-key'), keyIds)
    .option('--keep-operator <name>', t('option.keep-operator'), repeated(String))
    .option('--confirm', t('option.restore-confirm'))
    .action((file: string, options: RestoreOptions) => restore(cli, file, options));
}
