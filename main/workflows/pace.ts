import { setImmediate } from 'node:timers/promises';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Progress, Task } from '../../shared/progress.ts';

/** Called between the batches of long work: reports, lets other calls in, and stops if asked. */
export async function pace(
  task: Task,
  stage: Progress['stage'],
  done: number,
  total: number,
): Promise<void> {
  task.report({ stage, done, total });
  await setImmediate();
  if (task.signal.aborted) throw new VeilmarkError('cancelled');
}
