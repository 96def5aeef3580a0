import type { PilotResult } from '../../../shared/contract/sensors.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { modalityOf } from '../../../shared/sites.ts';
import { clearMatchThreshold, verificationThreshold } from '../../biometrics/decision/index.ts';
import { isRetake } from '../recognition/captures.ts';
import { modelOf } from '../recognition/thresholds.ts';
import type { Workspace } from '../workspace.ts';

/** Compares each volunteer's second capture with everyone's first. */
async function compare(
  { captures, engine, registry, policy }: Workspace,
  ids: string[],
): Promise<PilotResult> {
  const good = captures.good(ids);
  if (
    isRetake(good) ||
    good.length !== ids.length ||
    good.some(({ site }) => site !== good[0].site)
  ) {
    throw new VeilmarkError('pilot-captures');
  }
  const features = good.map((capture) => capture.features);
  const references = features.filter((_, at) => at % 2 === 0);
  const probes = features.filter((_, at) => at % 2 === 1);
  const scores = await Promise.all(probes.map((probe) => engine.resemble(probe, references)));

  const model = modelOf(registry, modalityOf(good[0].site));
  const threshold = verificationThreshold(model, policy.falseMatchRate);
  const clearThreshold = clearMatchThreshold(model, policy.falseMatchRate);
  const mated = scores.map((row, volunteer) => row[volunteer]);
  const highestStranger = Math.max(
    ...scores.flatMap((row, volunteer) => row.toSpliced(volunteer, 1)),
  );

  const grade = (score: number): PilotResult['volunteers'][number]['outcome'] =>
    score >= clearThreshold ? 'clear' : score >= threshold ? 'marginal' : 'no-match';
  const byWorst = { clear: 'passed', marginal: 'marginal', 'no-match': 'failed' } as const;
  return {
    outcome: highestStranger >= threshold ? 'confused' : byWorst[grade(Math.min(...mated))],
    volunteers: mated.map((score) => ({ score, outcome: grade(score) })),
    highestStranger,
    threshold,
    clearThreshold,
  };
}

export function pilotCheck(workspace: Workspace, ids: string[]): Promise<PilotResult> {
  return compare(workspace, ids).finally(() => workspace.captures.discard(ids));
}
