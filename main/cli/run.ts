import { CommanderError } from 'commander';
import { VeilmarkError } from '../../shared/errors.ts';
import { Cli } from './cli.ts';
import { addAccountCommands } from './commands/accounts.ts';
import { addAuditCommands } from './commands/audit.ts';
import { addBackupCommands } from './commands/backup.ts';
import { addBenchCommand } from './commands/bench.ts';
import { addEnrollCommands } from './commands/enroll.ts';
import { addEvaluateCommand } from './commands/evaluate.ts';
import { addKeyCommands } from './commands/keys.ts';
import { addLabCommands } from './commands/lab.ts';
import { addPeopleCommands } from './commands/people.ts';
import { addPolicyCommands } from './commands/policy.ts';
import { addSensorCommands } from './commands/sensors.ts';
import { addStationCommands } from './commands/stations.ts';
import { addTransferCommands } from './commands/transfers.ts';
import { addVerifyCommands } from './commands/verify.ts';

/** In the order of the help page. Each imports its heavy modules when it runs. */
const COMMAND_GROUPS = [
  addAccountCommands,
  addEnrollCommands,
  addVerifyCommands,
  addKeyCommands,
  addPeopleCommands,
  addPolicyCommands,
  addSensorCommands,
  addStationCommands,
  addTransferCommands,
  addBackupCommands,
  addEvaluateCommand,
  addLabCommands,
  addAuditCommands,
  addBenchCommand,
];

export function createCli(args: string[]): Cli {
  const cli = new Cli(args);
  for (const addCommands of COMMAND_GROUPS) addCommands(cli);
  return cli;
}

export async function runCommand(args: string[]): Promise<void> {
  const cli = createCli(args);
  const interrupt = (): void => cli.interrupt();
  process.on('SIGINT', interrupt);
  try {
    await cli.program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) cli.output.fail(error);
    else if (error.exitCode !== 0) cli.output.fail(usageFault(error));
  } finally {
    await cli.close();
    process.off('SIGINT', interrupt);
  }
}

function usageFault({ code, message }: CommanderError): VeilmarkError {
  return code === 'commander.help'
    ? new VeilmarkError('command-needed')
    : new VeilmarkError('usage', { detail: message.replace(/^error: /, '') });
}
