import { oneOf, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { describeCandidates } from '../describe.ts';
import { describeStation } from './stations.ts';

/** Bundles, receipts, and the queue that a branch's receipts feed. */
export function addTransferCommands(cli: Cli): void {
  const { t, output } = cli;

  cli.command('bundle', 'help.bundle');

  cli
    .command('bundle export <file>', 'help.bundle-export')
    .requiredOption('--station <name>', t('option.station-name'))
    .option('--whole', t('option.whole'))
    .action(async (file: string, options: { station: string; whole?: true }) => {
      const bundle = await cli.call('bundle.export', { file, ...options });
      output.finish(bundle, t('cli.bundle-exported', { ...bundle }));
    });

  cli
    .command('bundle import <file>', 'help.bundle-import')
    .option('--code <code>', t('option.desk-code'))
    .action(async (file: string, { code }: { code?: string }) => {
      const imported = await cli.call('bundle.import', { file, code });
      await (await cli.unlocked()).workspace!.wiper.finish(cli.task);
      const { outcome, number, people, skippedAccounts } = imported;
      if (skippedAccounts.length > 0)
        output.say(t('bundle.skipped-accounts', { names: skippedAccounts.join(', ') }));
      output.finish(imported, t(`cli.bundle-${outcome}`, { number, people }));
    });

  cli.command('receipt', 'help.receipt');

  cli.command('receipt export <file>', 'help.receipt-export').action(async (file: string) => {
    const receipt = await cli.call('receipt.export', { file });
    const { entries, enrollments } = receipt;
    output.finish(receipt, t('cli.receipt-exported', { file, entries, enrollments }));
  });

  cli.command('receipt import <file>', 'help.receipt-import').action(async (file: string) => {
    const imported = await cli.call('receipt.import', { file });
    const { outcome, station, ...counts } = imported;
    const lines = [
      t(`cli.receipt-${outcome}`, counts),
      counts.replayed > 0 && t('cli.receipt-replayed', counts),
      station.kind === 'branch' && outcome === 'merged' && t('cli.receipt-enrollments', counts),
      describeStation(cli, station),
    ];
    output.finish(imported, lines.filter(Boolean).join('\n'));
  });

  cli.command('queue', 'help.queue');

  cli.command('queue list', 'help.queue-list').action(async () => {
    const listed = await cli.call('queue.list');
    const items = listed.queue.map(({ number, branch, id, name, causes, candidates, holder }) =>
      [
        t('cli.queued', { number: String(number), branch, who: `${id} ${name}`.trim() }),
        ...causes.map((cause) => t(`queue-cause.${cause}`)),
        ...(holder?.name ? [t('queue.holder', holder)] : []),
        ...(candidates.length > 0 ? [describeCandidates(cli, candidates)] : []),
      ].join('\n'),
    );
    output.finish(listed, items.join('\n\n') || t('cli.queue-empty'));
  });

  cli
    .command('queue decide', 'help.queue-decide')
    .argument('<number>', t('option.queue-number'), wholeNumber)
    .argument('<decision>', 'accept, discard', oneOf(['accept', 'discard']))
    .option('--person <id>', t('option.queue-person'))
    .requiredOption('--reason <text>', t('option.reason'))
    .action(
      async (
        number: number,
        decision: 'accept' | 'discard',
        options: { person?: string; reason: string },
      ) => {
        await cli.call('queue.decide', { number, decision, ...options });
        const done = decision === 'accept' ? 'action.enrolled' : 'action.enrollment-discarded';
        output.finish({ number, decision }, t(done));
      },
    );
}
