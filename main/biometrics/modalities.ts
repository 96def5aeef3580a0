import type { Modality } from '../../shared/sites.ts';
import { irisPipeline } from './iris/pipeline.ts';
import { grpDhi } from './protection/dhi/grp-dhi.ts';
import { paddedIfo } from './protection/ifo/padded-ifo.ts';
import type { Pipeline, SearchableScheme } from './types.ts';
import { veinPipeline } from './vein/pipeline.ts';

/** A pipeline with a scheme that takes its features. */
export interface Method<Features = unknown> {
  pipeline: Pipeline<Features>;
  scheme: SearchableScheme<Features>;
}

const method = <Features>(
  pipeline: Pipeline<Features>,
  scheme: SearchableScheme<Features>,
): Method => ({ pipeline, scheme });

/** What new templates are made with. */
export const CURRENT: Record<Modality, Method> = {
  iris: method(irisPipeline, paddedIfo),
  vein: method(veinPipeline, grpDhi),
};
