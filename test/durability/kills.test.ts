import { expect, test } from 'vitest';
import { runVictim } from '../support/crashes/run-victim.ts';
import { prepare, requireWhole, SCENARIOS } from '../support/crashes/scenarios.ts';
import { scratchFolder } from '../support/desk.ts';

// scripts/kill.ts does this hundreds of times, in every scenario.
test.for(['enrolling', 'disabling', 'migrating', 'restoring'])(
  'a kill while %s loses nothing acknowledged, and leaves nothing half done',
  async (name) => {
    const folder = scratchFolder();
    await prepare(SCENARIOS[name], folder);
    const run = await runVictim(name, folder, { kill: { afterChanges: 3, delayMs: 0 } });
    expect(run.refused).toBe(null);
    await requireWhole(SCENARIOS[name], folder, run.acknowledged);
  },
);
