import type { Erasure } from '../../../shared/contract/people.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Person } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { backupsAfter } from '../backup/status.ts';
import { pace } from '../pace.ts';
import { destroyReferences } from '../recognition/references.ts';
import type { Workspace } from '../workspace.ts';

export type ErasureCause = 'request' | 'consent-withdrawn' | 'retention';

const DAY_MS = 86_400_000;

export function pastRetention(workspace: Workspace): number[] {
  return workspace.registry.people.pastRetention(
    workspace.now() - workspace.policy.retentionDays * DAY_MS,
  );
}

/** Inside a transaction: removes a person, their templates and the log's details about them. */
export function removePerson(registry: Registry, person: Person): void {
  destroyReferences(registry, person);
  registry.log.eraseDetailsAbout(person.uuid);
  registry.people.remove(person);
}

/** Inside a transaction. All that stays is a keyed hash of the ID, and the next issue number. */
export function erasePerson(workspace: Workspace, person: Person, cause: ErasureCause): void {
  const { people } = workspace.registry;
  removePerson(workspace.registry, person);
  people.rememberErased(people.tagOf(person.id), person.issue + 1);
  workspace.record('erased', person, { cause });
}

export function erase(
  workspace: Workspace,
  numbers: readonly number[],
  cause: ErasureCause,
  task: Task,
): Promise<Erasure> {
  const { registry } = workspace;
  return registry.transact(async () => {
    let firstEntry = Infinity;
    for (const [index, number] of numbers.entries()) {
      if (index % 200 === 0) await pace(task, 'erasing', index, numbers.length);
      const person = registry.people.byNumber(number)!;
      firstEntry = Math.min(firstEntry, registry.log.about(person.uuid)[0]?.number ?? 0);
      erasePerson(workspace, person, cause);
    }
    return { erased: numbers.length, backups: backupsAfter(registry, firstEntry) };
  });
}
