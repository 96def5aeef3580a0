import { mean, standardDeviation } from 'simple-statistics';
import type { Table } from '../../../shared/lab/report.ts';
import { decide } from '../evaluate/evaluate.ts';
import { allPairs, range, splitScores } from '../evaluate/protocols.ts';
import type { Experiment, Lab } from '../lab.ts';
import type { SchemeChoice } from '../schemes.ts';
import { distributionChart } from './accuracy.ts';
import { affordableTokens, enrollments, reissue, scoreAcrossTokens } from './across-tokens.ts';

/** As in the thesis. */
const REISSUES = 99;
const MOST_IMAGES = 300;

export const shareReaching = (scores: number[], threshold: number): number =>
  scores.filter((score) => score >= threshold).length / scores.length;

/** Ordinary scores under one token, on a part of the corpus, and the threshold that goes with them. */
export async function baseline(
  lab: Lab,
  scheme: SchemeChoice,
): Promise<{ mated: number[]; nonMated: number[]; threshold: number }> {
  const corpus = await lab.corpus();
  const subjects = new Set(enrollments(corpus, 1, MOST_IMAGES).map(({ subject }) => subject));
  const counts = corpus.sampleCounts.map((count, subject) => (subjects.has(subject) ? count : 0));
  const trials = await lab.part(1 / 4, () => corpus.trials(lab.keying(scheme), allPairs(counts)));
  const { curve, place } = decide(trials, lab.modality, scheme);
  return { ...splitScores(trials), threshold: curve.thresholds[place] };
}

export function scoreTable(
  lab: Lab,
  scoresByName: Record<string, number[]>,
  threshold: number,
): Table {
  return {
    caption: lab.say('scores-at', { threshold }),
    columns: [
      { heading: lab.say('pairs') },
      { heading: lab.say('count'), unit: 'count' },
      { heading: lab.say('mean'), unit: 'score' },
      { heading: lab.say('deviation'), unit: 'score' },
      { heading: lab.say('accepted'), unit: 'percent' },
    ],
    rows: Object.entries(scoresByName).map(([name, scores]) => [
      name,
      scores.length,
      mean(scores),
      standardDeviation(scores),
      shareReaching(scores, threshold),
    ]),
  };
}

export const revocability: Experiment = async (lab, scheme) => {
  const { mated, nonMated, threshold } = await baseline(lab, scheme);
  const references = enrollments(await lab.corpus(), 1, MOST_IMAGES);
  const tokens = affordableTokens(scheme, REISSUES);
  const templates = await reissue(lab, scheme, references, tokens);
  const partners = references.map((_, enrollment) =>
    range(tokens).map((at) => ({ token: at + 1, enrollment })),
  );
  const reissued = (await scoreAcrossTokens(lab, scheme, references, templates, partners)).flatMap(
    (scores) => [...scores],
  );

  const scores = {
    [lab.say('mated')]: mated,
    [lab.say('non-mated')]: nonMated,
    [lab.say('reissued')]: reissued,
  };
  const figures = {
    reissuedAccepted: shareReaching(reissued, threshold),
    reissuedMean: mean(reissued),
    threshold,
  };
  return {
    summary: lab.say('revocability.summary', { ...figures, tokens }),
    figures,
    tables: [scoreTable(lab, scores, threshold)],
    charts: [{ ...distributionChart(lab, scores), threshold }],
  };
};
