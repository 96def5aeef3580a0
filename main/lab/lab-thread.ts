import type { Modality } from '../../shared/sites.ts';
import { serve } from '../workers/thread.ts';
import { CorpusShare } from './corpus-share.ts';
import { evaluate } from './evaluate/evaluate.ts';

// One of these threads leads a run, and starts others to hold its corpus. They end when it does.
const api = {
  evaluate,

  share: undefined as CorpusShare | undefined,
  open(modality: Modality): void {
    api.share = new CorpusShare(modality);
  },
};

export type LabThread = typeof api;

serve(api);
