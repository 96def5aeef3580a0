import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { CodeOf } from '../../../shared/messages/index.ts';
import type { Task } from '../../../shared/progress.ts';
import { randomKey } from '../../store/crypto.ts';
import { pace } from '../pace.ts';
import { Session } from '../session.ts';
import { SUBJECTS, timeDesk } from './desk.ts';
import { fillWithSyntheticPeople } from './fill.ts';
import { timeKernels } from './kernels.ts';
import { timeEach } from './stopwatch.ts';

export interface Benchmark {
  people: number;
  cores: number;
  searches: number;
  found: number;
  /** Of the whole process, once it is ready to search. */
  memoryMb: number;
  timings: Record<CodeOf<'timing'>, number>;
}

const [EYE, FINGER] = ['left-eye', 'left-index'] as const;

/** Makes a real registry in the temporary folder, times it and deletes it. */
export async function runBenchmark(people: number, task: Task): Promise<Benchmark> {
  if (people < 1 || people > LIMITS.benchPeople)
    throw new VeilmarkError('bench-size', { limit: LIMITS.benchPeople });
  const folder = mkdtempSync(join(tmpdir(), 'veilmark-bench-'));
  const session = new Session({ folder });
  const credentials = { operator: 'bench', passphrase: randomKey() };
  try {
    await session.call('session.create', { ...credentials, demo: true });
    // A search reads one key's templates, so the others would only lengthen the wait.
    const keys = [session.workspace!.registry.keys.own()];
    await fillWithSyntheticPeople(session.workspace!, people, task, { sites: [EYE, FINGER], keys });
    await session.close();

    await pace(task, 'timing', 0, 4);
    const [readyToSearchMs] = await timeEach([credentials], async () => {
      await session.call('session.unlock', credentials);
      await session.workspace!.gallery.catchUp();
    });
    const memoryMb = Math.round(process.memoryUsage.rss() / 2 ** 20);
    await session.workspace!.engine.warmUp();
    await pace(task, 'timing', 1, 4);
    const iris = await timeDesk(session, EYE, task);
    await pace(task, 'timing', 2, 4);
    const vein = await timeDesk(session, FINGER, task);
    await pace(task, 'timing', 3, 4);

    return {
      people,
      cores: availableParallelism(),
      searches: 2 * SUBJECTS,
      found: iris.found + vein.found,
      memoryMb,
      timings: {
        irisSearchMs: iris.searchMs,
        veinSearchMs: vein.searchMs,
        irisVerifyMs: iris.verifyMs,
        veinVerifyMs: vein.verifyMs,
        irisEnrollMs: iris.enrollMs,
        veinEnrollMs: vein.enrollMs,
        readyToSearchMs,
        ...(await timeKernels()),
      },
    };
  } finally {
    await session.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
