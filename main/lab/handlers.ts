import writeFileAtomic from 'write-file-atomic';
import type { RequestOf } from '../../shared/contract/index.ts';
import { VeilmarkError } from '../../shared/errors.ts';
import type { LabReport } from '../../shared/lab/report.ts';
import type { Task } from '../../shared/progress.ts';
import { runExperiment } from './run.ts';
import { adjustableParameters } from './schemes.ts';

let lastReportHtml: string | undefined;

export const labHandlers = {
  'lab.parameters': ({ modality, scheme }: RequestOf<'lab.parameters'>) =>
    adjustableParameters(modality, scheme),

  async 'lab.run'(request: RequestOf<'lab.run'>, task: Task): Promise<LabReport> {
    const { report, html } = await runExperiment(request, task);
    lastReportHtml = html;
    return report;
  },

  async 'lab.saveReport'({ file }: RequestOf<'lab.saveReport'>): Promise<void> {
    if (lastReportHtml === undefined) throw new VeilmarkError('no-lab-report');
    await writeFileAtomic(file, lastReportHtml);
  },
};
