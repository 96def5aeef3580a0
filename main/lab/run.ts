import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { proxy, type Remote } from 'comlink';
import type { LabRequest } from '../../shared/contract/lab.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import type { Task } from '../../shared/progress.ts';
import { Thread } from '../workers/thread.ts';
import type { Report } from './corpus.ts';
import type { Evaluation, EvaluationRequest } from './evaluate/evaluate.ts';
import type { LabThread } from './lab-thread.ts';

/** Runs `work` on a thread of its own, which cancelling simply ends. */
async function onLabThread<Result>(
  { report, signal }: Task,
  work: (lab: Remote<LabThread>, report: Report) => Promise<Result>,
): Promise<Result> {
  if (signal.aborted) throw new VeilmarkError('cancelled');
  const thread = new Thread<LabThread>('#lab-thread');
  const cancel = (): void => void thread.stop();
  signal.addEventListener('abort', cancel);
  try {
    return await thread.call((lab) =>
      work(
        lab,
        proxy<Report>((progress) => report(progress)),
      ),
    );
  } finally {
    signal.removeEventListener('abort', cancel);
    await thread.stop();
  }
}

/** A path that cannot be written fails before the long work, and a stopped run leaves no file. */
export async function withOutputFile<Result>(
  path: string | undefined,
  work: (draft: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (path === undefined) return work(undefined);
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new VeilmarkError('not-a-file');
  const draft = `${path}.${process.pid}.partial`;
  await writeFile(draft, '').catch((error: Error) =>
    Promise.reject(Object.assign(error, { path })),
  );
  try {
    const result = await work(draft);
    await rename(draft, path);
    return result;
  } finally {
    await rm(draft, { force: true });
  }
}

export function runExperiment(
  request: LabRequest,
  task: Task,
): ReturnType<LabThread['experiment']> {
  return onLabThread(task, (lab, report) => lab.experiment(request, report));
}

export function runEvaluation(request: EvaluationRequest, task: Task): Promise<Evaluation> {
  return withOutputFile(request.scoresFile, (scoresFile) =>
    onLabThread(task, (lab, report) => lab.evaluate({ ...request, scoresFile }, report)),
  );
}
