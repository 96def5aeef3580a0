import { median } from 'simple-statistics';
import type { Modality } from '../../../shared/sites.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import { publishedGrpDhi } from '../../biometrics/protection/dhi/paper-schemes.ts';
import { throwawayToken } from '../../biometrics/protection/token.ts';
import { syntheticVein } from '../../biometrics/synthetic/vein-vectors.ts';
import { SYNTHETIC_FEATURES } from './fill.ts';
import { range, timeEach } from './stopwatch.ts';

/** The vein paper's d, n, m and q. */
const PAPER_SIZE = { dimensions: 462, copyCount: 2, hashCount: 500, directionCount: 50 };
const RUNS = 101;
const TOKEN_RUNS = 5;

async function compareMs(modality: Modality): Promise<number> {
  const draw = SYNTHETIC_FEATURES[modality];
  const hasher = CURRENT[modality].scheme.expand(throwawayToken());
  const reference = hasher.protect(draw('reference'));
  const probes = range(RUNS).map((run) => draw(`probe ${run}`));
  // A first round draws what is drawn on demand, and warms the compiler.
  for (const probe of probes) hasher.compare(hasher.probe(probe), [reference]);
  return median(
    await timeEach(probes, (probe) => hasher.compare(hasher.probe(probe), [reference])),
  );
}

/** Medians on one core, with no registry. */
export async function timeKernels(): Promise<
  Record<'irisCompareMs' | 'veinCompareMs' | 'dhiTokenMs' | 'dhiHashMs', number>
> {
  const scheme = publishedGrpDhi(PAPER_SIZE);
  const expansions = await timeEach(range(TOKEN_RUNS).map(throwawayToken), (token) =>
    scheme.expand(token),
  );
  const hasher = scheme.expand(throwawayToken());
  const fingers = range(RUNS).map((run) => ({
    references: [syntheticVein(String(run)).references[0].slice(0, PAPER_SIZE.dimensions)],
    poses: [],
  }));
  return {
    irisCompareMs: await compareMs('iris'),
    veinCompareMs: await compareMs('vein'),
    dhiTokenMs: median(expansions),
    dhiHashMs: median(await timeEach(fingers, (finger) => hasher.protect(finger))),
  };
}
