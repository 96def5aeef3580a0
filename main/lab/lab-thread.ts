import type { LabRequest } from '../../shared/contract/lab.ts';
import type { Modality } from '../../shared/sites.ts';
import { serve } from '../workers/thread.ts';
import type { Report } from './corpus.ts';
import { CorpusShare } from './corpus-share.ts';
import { evaluate } from './evaluate/evaluate.ts';

// One of these threads leads a run, and starts others to hold its corpus. They end when it does.
const api = {
  evaluate,
  /** The charts' library is large, and only this needs it. */
  experiment: async (request: LabRequest, report: Report) =>
    (await import('./experiments/index.ts')).experiment(request, report),

  share: undefined as CorpusShare | undefined,
  open(modality: Modality): void {
    api.share = new CorpusShare(modality);
  },
};

export type LabThread = typeof api;

serve(api);
