import { DATE_ORDERS, type DateOrder } from '../../../shared/contract/people.ts';
import { describeFault } from '../../../shared/errors.ts';
import { PERSON_STATUSES, type PersonStatus } from '../../../shared/people.ts';
import { readDate } from '../../workflows/roster/dates.ts';
import { readGroups } from '../../workflows/roster/groups.ts';
import { oneOf, wholeNumber } from '../arguments.ts';
import type { Cli } from '../cli.ts';
import { describeErasure, describePeople, describePerson } from '../describe.ts';
import { EXIT } from '../output.ts';

const EVERYONE = Number.MAX_SAFE_INTEGER;

interface ImportOptions {
  preview?: true;
  dateOrder?: DateOrder;
  encoding?: string;
}

interface UpdateOptions {
  id?: string;
  name?: string;
  validFrom?: string;
  validUntil?: string;
  groups?: string;
}

async function importRoster(cli: Cli, file: string, options: ImportOptions): Promise<void> {
  const { t, output, language } = cli;
  const { preview, ...reading } = options;
  const call = preview ? 'people.previewImport' : 'people.import';
  const { rows, ...result } = await cli.call(call, { file, ...reading, listed: EVERYONE });
  const { added, updated, unchanged, problemCount, ignoredColumns } = result;
  const problems = result.problems.map(({ line, ...fault }) => {
    return { line, code: fault.code, message: describeFault(fault, language) };
  });
  if (ignoredColumns.length > 0)
    output.say(t('roster.ignored-columns', { columns: ignoredColumns.join(', ') }));
  if (problemCount === 0) {
    const text = t(preview ? 'cli.would-import' : 'cli.imported', { added, updated, unchanged });
    return output.finish({ ...result, people: rows }, text);
  }
  const [{ line, message: first }] = problems;
  const message = t('error.roster-has-problems', { count: problemCount, line, first });
  const text = [message, ...problems.slice(1).map((problem) => t('cli.row', problem))].join('\n');
  const error = { code: 'roster-has-problems', message };
  output.finish({ error, problems, problemCount }, text, EXIT.refused);
}

const dateOrNone = (typed?: string): string | null | undefined =>
  typed === undefined ? undefined : /^(none)?$/i.test(typed) ? null : readDate(typed);

export function addPeopleCommands(cli: Cli): void {
  const { t, output } = cli;
  cli.command('people', 'help.people');

  cli
    .command('people list', 'help.people-list')
    .option('--search <text>', t('option.search'))
    .option('--status <status>', PERSON_STATUSES.join(', '), oneOf(PERSON_STATUSES))
    .option('--limit <n>', t('option.limit'), wholeNumber)
    .action(async (options: { search?: string; status?: PersonStatus; limit?: number }) => {
      const listed = await cli.call('people.list', { limit: EVERYONE, ...options });
      const count = t('cli.people-count', { count: listed.total });
      output.finish(listed, `${describePeople(cli, listed.people)}\n${count}`.trimStart());
    });

  cli.command('people show <id>', 'help.people-show').action(async (person: string) => {
    const page = await cli.call('people.page', { person });
    output.finish(page, describePerson(cli, page));
  });

  cli
    .command('people import <file>', 'help.people-import')
    .option('--preview', t('option.preview'))
    .option('--date-order <order>', DATE_ORDERS.join(', '), oneOf(DATE_ORDERS))
    .option('--encoding <name>', t('option.encoding'))
    .action((file: string, options: ImportOptions) => importRoster(cli, file, options));

  cli
    .command('people export <file>', 'help.people-export')
    .option('--person <id>', t('option.export-person'))
    .action(async (file: string, { person }: { person?: string }) => {
      const { exported } = await (person === undefined
        ? cli.call('people.export', { file })
        : cli.call('people.exportOne', { file, person }).then(() => ({ exported: 1 })));
      output.finish({ exported, file }, t('cli.exported', { count: exported, file }));
    });

  cli
    .command('people update <id>', 'help.people-update')
    .option('--id <id>', t('option.new-id'))
    .option('--name <text>', t('option.name'))
    .option('--valid-from <date>', t('option.date'))
    .option('--valid-until <date>', t('option.date'))
    .option('--groups <list>', t('option.groups'))
    .action(async (person: string, { validFrom, validUntil, groups, ...names }: UpdateOptions) => {
      const updated = await cli.call('people.update', {
        person,
        ...names,
        validFrom: dateOrNone(validFrom),
        validUntil: dateOrNone(validUntil),
        groups: groups === undefined ? undefined : readGroups(groups),
      });
      output.finish({ people: [updated] }, t('action.details-changed'));
    });

  const changes = { suspend: 'suspended', resume: 'resumed', unblock: 'unblocked' } as const;
  for (const verb of ['suspend', 'resume', 'unblock'] as const) {
    cli
      .command(`people ${verb} <id>`, `help.people-${verb}`)
      .requiredOption('--reason <text>', t('option.reason'))
      .action(async (person: string, { reason }: { reason: string }) => {
        await cli.call(`people.${verb}`, { person, reason });
        output.finish({ outcome: changes[verb], person }, t(`action.${changes[verb]}`));
      });
  }

  cli.command('people erase <id>', 'help.people-erase').action(async (person: string) => {
    const erasure = await cli.call('people.erase', { person });
    output.finish(erasure, describeErasure(cli, erasure));
  });

  cli.command('people erase-expired', 'help.people-erase-expired').action(async () => {
    const erasure = await cli.call('people.erasePastRetention');
    output.finish(erasure, describeErasure(cli, erasure));
  });
}
