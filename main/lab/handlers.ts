import writeFileAtomic from 'write-file-atomic';
import type { RequestOf } from '../../shared/contract/index.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import type { LabReport } from '../../shared/lab/report.ts';
import type { Task } from '../../shared/progress.ts';
import { runExperiment } from './run.ts';
import { adjustableParameters } from './schemes.ts';

/** A run takes minutes, so its result outlasts a visit to another screen and a cancelled rerun. */
let last: { report: LabReport; html: string } | undefined;

export const labHandlers = {
  'lab.parameters': ({ modality, scheme }: RequestOf<'lab.parameters'>) =>
    adjustableParameters(modality, scheme),

  async 'lab.run'(request: RequestOf<'lab.run'>, task: Task): Promise<void> {
    last = await runExperiment(request, task);
  },

  'lab.lastReport': (): LabReport | null => last?.report ?? null,

  async 'lab.saveReport'({ file }: RequestOf<'lab.saveReport'>): Promise<void> {
    if (!last) throw new VeilmarkError('no-lab-report');
    await writeFileAtomic(file, last.html);
  },
};
