import type { StationSummary, Theft } from '../../../shared/contract/stations.ts';
import { describeFault, VeilmarkError } from '../../../shared/errors.ts';
import { localDate } from '../../../shared/text.ts';
import { wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';
import { askApprover, askNewPassphrase } from '../secrets.ts';

interface ApproveOptions {
  name: string;
  code: string;
  group?: string;
  branch?: true;
}

interface RetireOptions {
  stolen?: true;
  reason?: string;
  confirm?: true;
  folder?: string;
}

export function describeStation({ t }: Cli, station: StationSummary): string {
  const { name, group, state, exported, received, lastContact, pending, problems } = station;
  const line = t('cli.station', {
    name,
    group: group ?? t('cli.branch-desk'),
    state: t(`station-state.${state}`),
    exported: exported?.number ?? 0,
    received: received?.number ?? 0,
    contact: lastContact === null ? 'never' : localDate(lastContact),
    pending,
  });
  return [line, ...problems.map((problem) => `  ${t(`station-problem.${problem}`)}`)].join('\n');
}

function describeTheft({ t, language }: Cli, { report, bundles, failed, revoked }: Theft): string {
  const { station, kind, people, withCard, accounts } = report;
  return [
    t('cli.theft', { station, kind, revoked, people: people.length, withCard }),
    ...(accounts.length > 0 ? [t('cli.theft-accounts', { names: accounts.join(', ') })] : []),
    ...bundles.map((bundle) => t('cli.bundle-exported', { ...bundle })),
    ...failed.map((one) =>
      t('cli.bundle-failed', { station: one.station, cause: describeFault(one.fault, language) }),
    ),
  ].join('\n');
}

async function retire(cli: Cli, station: string, options: RetireOptions): Promise<void> {
  const { t, output } = cli;
  const { stolen, confirm, folder } = options;
  const reason = options.reason ?? t(stolen ? 'action.station-stolen' : 'action.station-retired');
  if (!stolen) {
    const summary = await cli.call('stations.retire', { station, reason });
    return output.finish({ station: summary }, t('cli.station-retiring', { station }));
  }
  const theft = await cli.call('stations.reportTheft', { station, reason, confirm, folder });
  await (await cli.unlocked()).workspace!.wiper.finish(cli.task);
  output.finish(theft, describeTheft(cli, theft));
}

function addCommandsAtStation(cli: Cli): void {
  const { t, output } = cli;

  cli
    .command('station init', 'help.station-init')
    .requiredOption('--request <file>', t('option.request'))
    .action(async ({ request: file }: { request: string }) => {
      const { operator } = cli;
      const session = await cli.session();
      const { state, folder } = await session.call('session.status');
      if (state !== 'absent') throw new VeilmarkError('registry-exists', { folder });
      const passphrase = await askNewPassphrase(cli, 'VEILMARK_PASSPHRASE', operator);
      const created = await session.call('station.init', { operator, passphrase, file });
      const text = [t('cli.request', { ...created, file }), t('cli.recovery-key', created)];
      output.finish({ ...created, registry: folder, operator }, text.join('\n'));
    });

  cli.command('station request <file>', 'help.station-request').action(async (file: string) => {
    const written = await cli.call('station.writeRequest', { file });
    output.finish(written, t('cli.request', { ...written, file }));
  });

  cli.command('station status', 'help.station-status').action(async () => {
    const status = await cli.call('station.status');
    const { state, name, code, bundle, people, unsent, exported } = status;
    const lines = [
      t('cli.link-state', { state, code }),
      bundle && t('cli.link-bundle', { ...bundle, name: name!, people }),
      unsent > 0 && t('cli.unsent', { unsent, exported }),
    ];
    output.finish(status, lines.filter(Boolean).join('\n'));
  });

  cli
    .command('station unblock', 'help.station-unblock')
    .option('--person <id>', t('option.person'))
    .requiredOption('--reason <text>', t('option.reason'))
    .option('--approver <name>', t('option.supervisor'))
    .action(async (options: { person?: string; reason: string; approver?: string }) => {
      const approver = await askApprover(cli, options.approver);
      await cli.call('station.clearLockout', { ...options, approver });
      output.finish({ unblocked: options.person ?? null }, t('action.unblocked'));
    });
}

function addCommandsAtDesk(cli: Cli): void {
  const { t, output } = cli;

  cli
    .command('station approve <file>', 'help.station-approve')
    .requiredOption('--name <name>', t('option.station-name'))
    .option('--group <name>', t('option.station-group'))
    .option('--branch', t('option.branch'))
    .requiredOption('--code <code>', t('option.station-code'))
    .action(async (file: string, options: ApproveOptions) => {
      const approved = await cli.call('stations.approve', { file, ...options });
      if (options.branch) output.say(t('branch.trust'));
      const { code, station } = approved;
      output.finish(approved, t('cli.station-approved', { station: station.name, code }));
    });

  cli.command('station list', 'help.station-list').action(async () => {
    const listed = await cli.call('stations.list');
    const lines = listed.stations.map((station) => describeStation(cli, station));
    output.finish(listed, [t('cli.desk-code', { code: listed.code }), ...lines].join('\n'));
  });

  cli
    .command('station pending [name]', 'help.station-pending')
    .option('--person <id>', t('option.person'))
    .action(async (name: string | undefined, { person }: { person?: string }) => {
      const listed = await cli.call('stations.pending', { station: name, person });
      const rows = listed.pending.map(({ station, at, action, person, exported }) => [
        station,
        localDate(at),
        t(`action.${action}`),
        person ?? '',
        t(exported ? 'cli.exported-only' : 'cli.not-exported'),
      ]);
      output.finish(listed, columns(rows) || t('cli.nothing-pending'));
    });

  cli
    .command('station log <name>', 'help.station-log')
    .option('--limit <n>', t('option.station-log-limit'), wholeNumber)
    .action(async (station: string, { limit }: { limit?: number }) => {
      const listed = await cli.call('stations.log', { station, limit });
      const rows = listed.entries.map(({ number, at, action, operator, person, reason }) => [
        String(number),
        new Date(at).toISOString(),
        t(`action.${action}`),
        operator,
        person ?? '',
        reason ?? '',
      ]);
      output.finish(listed, columns(rows));
    });

  cli
    .command('station retire <name>', 'help.station-retire')
    .option('--stolen', t('option.stolen'))
    .option('--reason <text>', t('option.reason'))
    .option('--folder <dir>', t('option.bundle-folder'))
    .option('--confirm', t('option.confirm'))
    .action((station: string, options: RetireOptions) => retire(cli, station, options));

  cli
    .command('station breach <name> [file]', 'help.station-breach')
    .action(async (station: string, file?: string) => {
      const report = await cli.call('stations.breachReport', { station, file });
      const rows = report.people.map(({ id, name, card }) => [
        id ?? t('action.erased'),
        name,
        t(card ? 'cli.had-card' : 'cli.had-no-card'),
      ]);
      output.finish(report, file ? t('action.breach-report-exported') : columns(rows));
    });
}

export function addStationCommands(cli: Cli): void {
  cli.command('station', 'help.station');
  addCommandsAtStation(cli);
  addCommandsAtDesk(cli);
}
