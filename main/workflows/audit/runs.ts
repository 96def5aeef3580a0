import { availableParallelism } from 'node:os';
import type { Task } from '../../../shared/progress.ts';
import { registryFiles } from '../../store/files.ts';
import type { Registry } from '../../store/registry.ts';
import { PLACES_PER_PERSON, slotOf } from '../../store/templates.ts';
import { Thread } from '../../workers/thread.ts';
import { pace } from '../pace.ts';
import type { AuditThread } from './audit-thread.ts';
import { type Examined, examinePeople, type Run, type Scope } from './examine.ts';

const PEOPLE_PER_RUN = 1000;
const LAST_PERSON = slotOf(1, 0) / PLACES_PER_PERSON - 1;
/** Each holds a run's templates in memory, and more would wait on the disk. */
const MOST_THREADS = 8;

/** Runs that leave no number out, so that templates without a person are met too. */
function runsOf({ database }: Registry): Run[] {
  const ends = database.column(
    `SELECT number FROM (SELECT number, row_number() OVER (ORDER BY number) AS place
       FROM people WHERE number BETWEEN 0 AND ?)
     WHERE place % ${PEOPLE_PER_RUN} = 0`,
    LAST_PERSON - 1,
  );
  return [...ends, LAST_PERSON].map((last, at) => ({ first: (ends[at - 1] ?? -1) + 1, last }));
}

/** Examines everyone, on every core if there are many, and yields the runs in order. */
export async function* examineRuns(
  registry: Registry,
  scope: Scope,
  task: Task,
): AsyncGenerator<Examined, void, void> {
  const runs = runsOf(registry);
  await pace(task, 'checking-templates', 0, runs.length);
  if (runs.length === 1) return yield examinePeople(registry.database, scope, runs[0]);

  const file = registryFiles(registry.folder).database;
  const threads = Array.from(
    { length: Math.min(availableParallelism(), MOST_THREADS) },
    () => new Thread<AuditThread>('#audit-thread'),
  );
  const underWay: Promise<Examined>[] = [];
  const start = (at: number): void => {
    if (at >= runs.length) return;
    const run = threads[at % threads.length].call((api) =>
      api.examine(file, registry.ring.databaseKeys, scope, runs[at]),
    );
    // Its fault is met when its turn comes.
    run.catch(() => {});
    underWay.push(run);
  };

  const ahead = 2 * threads.length;
  try {
    for (let at = 0; at < ahead; at++) start(at);
    for (let done = 1; done <= runs.length; done++) {
      yield await underWay.shift()!;
      await pace(task, 'checking-templates', done, runs.length);
      start(done - 1 + ahead);
    }
  } finally {
    await Promise.allSettled(underWay);
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}
