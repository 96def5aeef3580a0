import type { Retake } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { modalityOf } from '../../../shared/sites.ts';
import {
  clearMatchThreshold,
  DEFAULT_FALSE_MATCH_RATE,
  sameSiteThreshold,
} from '../../biometrics/decision/index.ts';
import type { Workspace } from '../workspace.ts';
import { type GoodCapture, isRetake } from './captures.ts';
import { modelOf } from './thresholds.ts';

/** The samples of one site, the best in quality first. */
export type SiteSamples = GoodCapture[];

/** A sample that no chain of resemblances ties to the others, if there is one. */
async function oddOneOut(
  { engine, registry }: Workspace,
  samples: SiteSamples,
): Promise<GoodCapture | undefined> {
  if (samples.length === 1) return undefined;
  const threshold = sameSiteThreshold(modelOf(registry, modalityOf(samples[0].site)));
  const features = samples.map((sample) => sample.features);
  const scores = await Promise.all(features.map((probe) => engine.resemble(probe, features)));

  const tiedTo = (start: number): Set<number> => {
    const tied = new Set([start]);
    for (const one of tied) {
      samples.forEach(
        (_, other) =>
          Math.max(scores[one][other], scores[other][one]) >= threshold && tied.add(other),
      );
    }
    return tied;
  };
  const [largest] = samples.map((_, index) => tiedTo(index)).sort((a, b) => b.size - a.size);
  return samples.findLast((_, index) => !largest.has(index));
}

async function repeatsEarlierSite(
  { engine, registry }: Workspace,
  sample: GoodCapture,
  earlier: GoodCapture[],
): Promise<boolean> {
  const modality = modalityOf(sample.site);
  const others = earlier.filter(({ site }) => modalityOf(site) === modality);
  if (others.length === 0) return false;
  const scores = await engine.resemble(
    sample.features,
    others.map(({ features }) => features),
  );
  return (
    Math.max(...scores) >=
    clearMatchThreshold(modelOf(registry, modality), DEFAULT_FALSE_MATCH_RATE)
  );
}

/** Groups an enrollment's captures by site, once each site's agree and no two sites do. */
export async function checkSamples(
  workspace: Workspace,
  ids: readonly string[],
): Promise<SiteSamples[] | Retake> {
  const captures = workspace.captures.good(ids);
  if (isRetake(captures)) return captures;

  const sites: SiteSamples[] = [];
  for (const [site, taken] of Map.groupBy(captures, (capture) => capture.site)) {
    if (taken.length > LIMITS.samplesPerSite)
      throw new VeilmarkError('too-many-samples', { limit: LIMITS.samplesPerSite });
    const odd = await oddOneOut(workspace, taken);
    if (odd) return { outcome: 'retake', site, reason: 'samples-differ', capture: odd.id };

    const samples = taken.toSorted((a, b) => b.quality - a.quality);
    if (await repeatsEarlierSite(workspace, samples[0], sites.flat())) {
      return { outcome: 'retake', site, reason: 'same-as-other-site', capture: samples[0].id };
    }
    sites.push(samples);
  }
  return sites;
}
