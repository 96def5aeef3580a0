import { VeilmarkError } from '../../../shared/errors.ts';
import {
  finishWithRetake,
  idsOf,
  type ProbeOptions,
  takeProbes,
  withProbeOptions,
} from '../captures.ts';
import type { Cli } from '../cli.ts';
import { columns } from '../output.ts';

interface RevokeOptions {
  person?: string;
  group?: string;
  everything?: true;
  reason: string;
  confirm?: true;
}

async function revoke(cli: Cli, options: RevokeOptions): Promise<void> {
  const { t, output } = cli;
  const { person, group, everything, reason, confirm } = options;
  if ([person, group, everything].filter((given) => given !== undefined).length !== 1)
    throw new VeilmarkError('revoke-what');
  if (person !== undefined) {
    const result = await cli.call('revoke.person', { person, reason });
    return output.finish(result, t('cli.person-revoked', { id: person, ...result }));
  }
  const result = await (group === undefined
    ? cli.call('revoke.everything', { reason, confirm })
    : cli.call('revoke.group', { group, reason, confirm }));
  await (await cli.unlocked()).workspace!.wiper.finish(cli.task);
  output.finish(result, t('cli.key-revoked', { ...result }));
}

export function addKeyCommands(cli: Cli): void {
  const { t, output } = cli;

  cli
    .command('revoke', 'help.revoke')
    .option('--person <id>', t('option.revoke-person'))
    .option('--group <name>', t('option.revoke-group'))
    .option('--everything', t('option.revoke-everything'))
    .requiredOption('--reason <text>', t('option.reason'))
    .option('--confirm', t('option.confirm'))
    .action((options: RevokeOptions) => revoke(cli, options));

  cli.command('group', 'help.group');

  cli.command('group list', 'help.group-list').action(async () => {
    const listed = await cli.call('groups.list');
    output.finish(listed, listed.groups.join('\n') || t('cli.no-groups'));
  });

  cli
    .command('group add <name>', 'help.group-add')
    .option('--confirm', t('option.confirm'))
    .action(async (group: string, { confirm }: { confirm?: true }) => {
      output.finish(await cli.call('groups.add', { group, confirm }), t('action.group-added'));
    });

  cli.command('keys', 'help.keys');

  cli.command('keys list', 'help.keys-list').action(async () => {
    const listed = await cli.call('keys.list');
    const rows = listed.keys.map(({ id, pool, group, covered }) => [
      id,
      group ?? t('cli.spare', { pool }),
      t('cli.coverage', { covered, enrolled: listed.enrolled }),
    ]);
    output.finish(listed, columns(rows));
  });

  cli.command('keys add-spare', 'help.keys-add-spare').action(async () => {
    await cli.call('keys.addSpare');
    output.finish({ added: 1 }, t('action.spare-added'));
  });

  cli.command('card', 'help.card');

  withProbeOptions(cli, cli.command('card issue [files...]', 'help.card-issue'))
    .requiredOption('--person <id>', t('option.person'))
    .action(async (files: string[], options: ProbeOptions & { person: string }) => {
      const { person } = options;
      await cli.require('cards.issue');
      const probes = await takeProbes(cli, files, options, person);
      const issued = await cli.call('cards.issue', { person, captures: idsOf(probes) });
      if (issued.outcome === 'retake') return finishWithRetake(cli, issued, probes);
      const { default: qrCode } = await import('qrcode');
      const picture = await qrCode.toString(issued.card, { type: 'utf8' });
      output.finish(issued, [picture, issued.card, t('card.print-now')].join('\n'));
    });

  cli
    .command('card cancel', 'help.card-cancel')
    .requiredOption('--person <id>', t('option.person'))
    .requiredOption('--reason <text>', t('option.reason'))
    .action(async (options: { person: string; reason: string }) => {
      output.finish(await cli.call('cards.cancel', options), t('action.card-cancelled'));
    });
}
