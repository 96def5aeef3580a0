import { oneOf } from '../arguments.ts';
import {
  finishWithRetake,
  idsOf,
  type ProbeOptions,
  takeProbes,
  withProbeOptions,
} from '../captures.ts';
import type { Cli } from '../cli.ts';
import { describeCandidates } from '../describe.ts';
import { EXIT } from '../output.ts';
import { askApprover, askCard } from '../secrets.ts';

interface DecideOptions {
  person: string;
  reason: string;
  approver?: string;
}

const STATUS = { match: EXIT.done, 'no-match': EXIT.negative } as const;
const DECISIONS = { accept: 'accepted', reject: 'rejected' } as const;

export function addVerifyCommands(cli: Cli): void {
  const { t, output } = cli;

  withProbeOptions(cli, cli.command('verify [files...]', 'help.verify'))
    .requiredOption('--person <id>', t('option.person'))
    .option('--card', t('option.card'))
    .action(async (files: string[], options: ProbeOptions & { person: string; card?: true }) => {
      const { person } = options;
      const card = await askCard(cli, options.card);
      if (options.sensor) await cli.call('verify.check', { person, card });
      const probes = await takeProbes(cli, files, options, person);
      const verdict = await cli.call('verify.person', { person, card, captures: idsOf(probes) });
      if (verdict.outcome === 'retake') return finishWithRetake(cli, verdict, probes);
      const { outcome, score, threshold } = verdict;
      const { id, name } = verdict.person;
      const text = t(`cli.${outcome}`, { who: `${id} ${name}`.trim(), score, threshold });
      output.finish({ ...verdict, person: id, name }, text, STATUS[outcome]);
    });

  withProbeOptions(cli, cli.command('identify [files...]', 'help.identify')).action(
    async (files: string[], options: ProbeOptions) => {
      const probes = await takeProbes(cli, files, options);
      const found = await cli.call('verify.identify', { captures: idsOf(probes) });
      if (found.outcome === 'retake') return finishWithRetake(cli, found, probes);
      const text =
        found.outcome === 'match'
          ? `${t('cli.identified')}\n${describeCandidates(cli, found.candidates)}`
          : t('cli.not-identified');
      output.finish(found, text, STATUS[found.outcome]);
    },
  );

  cli
    .command('decide', 'help.decide')
    .argument('<decision>', 'accept, reject', oneOf(['accept', 'reject']))
    .requiredOption('--person <id>', t('option.person'))
    .requiredOption('--reason <text>', t('option.reason'))
    .option('--approver <name>', t('option.supervisor'))
    .action(async (word: 'accept' | 'reject', { approver, ...options }: DecideOptions) => {
      const decision = DECISIONS[word];
      await cli.unlocked();
      const supervisor = await askApprover(cli, approver);
      await (supervisor
        ? cli.call('station.decide', { ...options, decision, approver: supervisor })
        : cli.call('verify.manual', { ...options, decision }));
      output.finish({ outcome: `manually-${decision}` }, t(`action.manually-${decision}`));
    });
}
