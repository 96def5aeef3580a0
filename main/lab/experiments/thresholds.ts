import { basename, dirname } from 'node:path';
import type { Cell, Table } from '../../../shared/lab/report.ts';
import { scoreForEvidence } from '../../biometrics/decision/impostor-model.ts';
import {
  clearMatchThreshold,
  DEFAULT_FALSE_MATCH_RATE,
  fuse,
  impostorModel,
  searchThreshold,
  verificationThreshold,
} from '../../biometrics/decision/index.ts';
import { checkSubjects } from '../evaluate/evaluate.ts';
import { allPairs, enrolled, forEachTrial, type Trials } from '../evaluate/protocols.ts';
import type { Experiment, Lab } from '../lab.ts';
import { defaultScheme } from '../schemes.ts';

/** Rates that a modest folder can confirm, and on which the rarer ones are built. */
const CHECKED_RATES = [1e-2, 1e-3];
const GALLERY_SIZES = [1000, 100_000];
const CLOSEST_LISTED = 3;

/** A pair with no score is a non-match. */
function ratesAt(trials: Trials, threshold: number): { fmr: number; fnmr: number } {
  const counts = { mated: 0, rejected: 0, nonMated: 0, accepted: 0 };
  forEachTrial(trials, (score, reference, probe) => {
    const passes = score >= threshold;
    if (reference === probe) {
      counts.mated++;
      if (!passes) counts.rejected++;
    } else {
      counts.nonMated++;
      if (passes) counts.accepted++;
    }
  });
  return { fmr: counts.accepted / counts.nonMated, fnmr: counts.rejected / counts.mated };
}

/** Takes each two neighbouring subjects as one person's sites, and fuses like-numbered samples. */
function fusedTrials(trials: Trials, fused: (scores: number[]) => number): Trials {
  const secondSites = (list: { subject: number; sample: number }[]): (number | undefined)[] => {
    const places = new Map(list.map(({ subject, sample }, at) => [`${subject} ${sample}`, at]));
    return list.map(({ subject, sample }) =>
      subject % 2 === 0 ? places.get(`${subject + 1} ${sample}`) : undefined,
    );
  };
  const secondProbe = secondSites(trials.probes);
  const secondReference = secondSites(
    trials.references.map(({ subject, samples }) => ({ subject, sample: samples[0] })),
  );
  const probes = trials.probes.map((probe, at) => ({
    ...probe,
    against: probe.against.filter(
      (reference) => secondProbe[at] !== undefined && secondReference[reference] !== undefined,
    ),
  }));
  // In both protocols a probe meets the references from the first on, so a score's place is theirs.
  const scores = probes.map(({ against }, at) =>
    Float32Array.from(against, (reference) =>
      fused([
        trials.scores[at][reference],
        trials.scores[secondProbe[at]!][secondReference[reference]!],
      ]),
    ),
  );
  return { ...trials, probes, scores };
}

/** A score far above the rest usually means one eye or finger in two folders. */
function closestStrangers(lab: Lab, trials: Trials): Table {
  const { length } = lab.sources;
  const highest = new Map<number, number>();
  const worthListing = scoreForEvidence(impostorModel(lab.modality), -Math.log(CHECKED_RATES[0]));
  forEachTrial(trials, (score, reference, probe) => {
    if (reference === probe || !(score >= worthListing)) return;
    const pair = Math.min(reference, probe) * length + Math.max(reference, probe);
    highest.set(pair, Math.max(score, highest.get(pair) ?? 0));
  });
  const nameOf = (subject: number): string => {
    const [source] = lab.sources[subject];
    return 'path' in source ? basename(dirname(source.path)) : String(subject + 1);
  };
  return {
    caption: lab.say('thresholds.closest'),
    columns: [{ heading: lab.say('pairs') }, { heading: lab.say('score'), unit: 'score' }],
    rows: [...highest]
      .sort(([, a], [, b]) => b - a)
      .slice(0, CLOSEST_LISTED)
      .map(([pair, score]) => [
        `${nameOf(Math.floor(pair / length))}, ${nameOf(pair % length)}`,
        score,
      ]),
  };
}

/** The product's thresholds, and the error rates that they give on these images. */
export const thresholds: Experiment = async (lab) => {
  const { enrollSamples } = lab.request;
  checkSubjects(
    lab.sources.map(({ length }) => length),
    enrollSamples + 1,
  );
  const corpus = await lab.corpus();
  const { sampleCounts } = corpus;
  const trials = await corpus.trials(
    lab.keying(defaultScheme(lab.modality)),
    enrollSamples === 1 ? allPairs(sampleCounts) : enrolled(sampleCounts, enrollSamples),
  );

  const model = impostorModel(lab.modality);
  const rate = DEFAULT_FALSE_MATCH_RATE;
  const decideOn = (scores: number[]): ReturnType<typeof fuse> =>
    fuse(
      scores.map((score) => ({ model, score })),
      rate,
    );
  const row = (decision: string, threshold: number, scored = trials): Cell[] => [
    decision,
    threshold,
    ...Object.values(ratesAt(scored, threshold)).map((share) =>
      Number.isNaN(share) ? null : share,
    ),
  ];
  const threshold = verificationThreshold(model, rate);
  const rows = [
    ...CHECKED_RATES.map((checked) =>
      row(lab.say('thresholds.check', { checked }), scoreForEvidence(model, -Math.log(checked))),
    ),
    row(lab.say('thresholds.verify'), threshold),
    row(lab.say('thresholds.clear'), clearMatchThreshold(model, rate)),
    ...GALLERY_SIZES.map((size) =>
      row(lab.say('thresholds.search', { size }), searchThreshold(model, size)),
    ),
    row(
      lab.say('thresholds.fused'),
      decideOn([1, 1]).threshold,
      fusedTrials(trials, (scores) => decideOn(scores).score),
    ),
  ];
  const columns: Table['columns'] = [
    { heading: lab.say('thresholds.decision') },
    { heading: lab.say('thresholds.threshold'), unit: 'score' },
    { heading: lab.say('fmr'), unit: 'rare' },
    { heading: lab.say('fnmr'), unit: 'percent' },
  ];
  const figures = { threshold, ...ratesAt(trials, threshold) };
  return {
    summary: lab.say('thresholds.summary', figures),
    figures,
    tables: [
      { caption: lab.say('thresholds.caption', { enrollSamples }), columns, rows },
      closestStrangers(lab, trials),
    ].filter((table) => table.rows.length > 0),
    charts: [],
  };
};
