import { DEFAULT_POLICY, type Policy } from '../../../shared/policy.ts';
import { foldId } from '../../../shared/text.ts';
import { oneOf, site, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { describeErasure } from '../describe.ts';
import { columns } from '../output.ts';

const NAMES = Object.keys(DEFAULT_POLICY) as (keyof Policy)[];
const YES = ['true', 'yes', 'on', '1'];
const NO = ['false', 'no', 'off', '0'];

/** The default says which kind of value a setting takes. The contract checks its range. */
function readSetting(name: keyof Policy, typed: string): unknown {
  if (name === 'falseMatchRate') return Number(typed);
  if (name === 'enrollSites') return typed.split(/[,;]/).map(site);
  if (typeof DEFAULT_POLICY[name] === 'number') return wholeNumber(typed);
  if (typeof DEFAULT_POLICY[name] === 'boolean') return YES.includes(oneOf([...YES, ...NO])(typed));
  return foldId(typed);
}

export function addPolicyCommands(cli: Cli): void {
  const { t, output } = cli;
  const finishWith = (policy: Policy, names: (keyof Policy)[]): void =>
    output.finish({ policy }, columns(names.map((name) => [name, String(policy[name])])));

  cli.command('policy', 'help.policy');

  cli
    .command('policy list', 'help.policy-list')
    .action(async () => finishWith(await cli.call('policy.get'), NAMES));

  cli
    .command('policy set', 'help.policy-set')
    .argument('<name>', NAMES.join(', '), oneOf(NAMES))
    .argument('<value>')
    .action(async (name: keyof Policy, typed: string) => {
      finishWith(await cli.call('policy.set', { [name]: readSetting(name, typed) }), [name]);
    });

  cli.command('consent', 'help.consent');

  cli
    .command('consent wording', 'help.consent-wording')
    .option('--set <text>', t('option.wording'))
    .action(async ({ set }: { set?: string }) => {
      const wording = await (set === undefined
        ? cli.call('consent.wording')
        : cli.call('consent.setWording', { text: set }));
      const text = wording.text ?? t('consent.default-wording');
      const { version } = wording;
      const lines = text.replace(/\r\n?/g, '\n');
      output.finish({ version, text }, `${t('cli.wording-version', { version })}\n${lines}`);
    });

  cli.command('consent refuse <id>', 'help.consent-refuse').action(async (person: string) => {
    await cli.call('consent.refuse', { person });
    output.finish({ outcome: 'consent-refused' }, t('action.consent-refused'));
  });

  cli.command('consent withdraw <id>', 'help.consent-withdraw').action(async (person: string) => {
    const erasure = await cli.call('consent.withdraw', { person });
    output.finish(erasure, describeErasure(cli, erasure));
  });
}
