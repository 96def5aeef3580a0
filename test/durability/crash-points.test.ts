import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../support/backups.ts';
import { atEachCrashPoint, copyOfFiles } from '../support/crashes/crash-points.ts';
import { prepare, requireWhole, SCENARIOS, takeSteps } from '../support/crashes/scenarios.ts';
import { scratchFolder } from '../support/desk.ts';

/** Enrolling and migrating are SQLite's transactions alone, with no step between files. */
const ACROSS_FILES = Object.keys(SCENARIOS).filter(
  (name) => !['enrolling', 'migrating'].includes(name),
);

test.for(ACROSS_FILES)(
  'a crash between any two steps of %s leaves it done or not done',
  async (name) => {
    const scenario = SCENARIOS[name];
    const [folder, copies] = [scratchFolder(), scratchFolder()];
    await prepare(scenario, folder);

    const crashes = new Map<string, { copy: string; acknowledged: number }>();
    let acknowledged = -1;
    await atEachCrashPoint(
      () => takeSteps(scenario, folder, (step) => (acknowledged = step), 1),
      () => {
        const state = JSON.stringify(contentsOf(folder));
        if (acknowledged < 0 || crashes.has(state)) return;
        const copy = join(copies, String(crashes.size));
        copyOfFiles(folder, copy);
        crashes.set(state, { copy, acknowledged });
      },
    );

    const outcomes = [];
    for (const { copy, acknowledged } of crashes.values())
      outcomes.push(await requireWhole(scenario, copy, acknowledged));
    // Once a crash would keep the change, every later one does.
    expect(outcomes).toEqual(outcomes.toSorted());
    expect(outcomes.at(-1)).toBe(1);
    if (name !== 'revoking') expect(outcomes[0]).toBe(0);
  },
);
