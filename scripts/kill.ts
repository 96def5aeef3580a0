// Kills Veilmark at random moments of each kind of work, and checks the registry after every kill.
// npm run script -- kill [KILLS] [SCENARIO...]
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runVictim } from '../test/support/crashes/run-victim.ts';
import { prepare, requireWhole, SCENARIOS } from '../test/support/crashes/scenarios.ts';

const LONGEST_DELAY_MS = 200;

const [kills = 500, ...chosen] = process.argv.slice(2);
const names = chosen.length > 0 ? chosen : Object.keys(SCENARIOS);
const scratch = mkdtempSync(join(tmpdir(), 'veilmark-kills-'));
let runs = 0;

function copyOf(base: string): string {
  const folder = join(scratch, `run-${++runs}`);
  cpSync(base, folder, { recursive: true });
  return folder;
}

async function killRepeatedly(name: string, wanted: number): Promise<Record<string, number>> {
  const scenario = SCENARIOS[name];
  const base = join(scratch, name);
  mkdirSync(base);
  await prepare(scenario, base);
  const whole = await runVictim(name, copyOf(base));
  if (whole.acknowledged < scenario.steps)
    throw new Error(`${name} fails unkilled: ${whole.refused}`);

  const tally = { kills: 0, rolledBack: 0, unacknowledged: 0, failures: 0 };
  while (tally.kills < wanted) {
    const folder = copyOf(base);
    // Counted from a change to the files and mostly short, so that most kills land among writes.
    const kill = {
      afterChanges: Math.ceil(Math.random() * whole.changes),
      delayMs: Math.random() ** 6 * LONGEST_DELAY_MS,
    };
    const { acknowledged, killed, refused } = await runVictim(name, folder, { kill });
    if (refused) throw new Error(`${name} was refused in ${folder}: ${refused}`);
    // A kill after the last step is checked too, but is not counted.
    const counts = killed && acknowledged < scenario.steps;
    tally.kills += Number(counts);
    try {
      const done = await requireWhole(scenario, folder, acknowledged);
      if (counts) tally[done > acknowledged ? 'unacknowledged' : 'rolledBack']++;
      rmSync(folder, { recursive: true });
    } catch (error) {
      tally.failures++;
      console.error(`${name}, kept in ${folder}:`, error);
    }
  }
  return tally;
}

let failures = 0;
for (const name of names) {
  const tally = await killRepeatedly(name, Math.ceil(Number(kills) / names.length));
  console.log(name, JSON.stringify(tally));
  failures += tally.failures;
}
if (failures === 0) rmSync(scratch, { recursive: true });
process.exitCode = failures === 0 ? 0 : 1;
