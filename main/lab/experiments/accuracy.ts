import type { Chart, Series } from '../../../shared/lab/report.ts';
import { type Curve, equalErrorRate, placeAtFmr } from '../evaluate/error-rates.ts';
import { decide } from '../evaluate/evaluate.ts';
import { allPairs, splitScores } from '../evaluate/protocols.ts';
import type { Experiment, Lab } from '../lab.ts';
import { histograms } from '../statistics/distributions.ts';

export function distributionChart(lab: Lab, scoresByName: Record<string, number[]>): Chart {
  return {
    caption: lab.say('chart.distributions'),
    style: 'areas',
    x: { label: lab.say('score') },
    y: { label: lab.say('share-of-pairs'), percent: true },
    series: histograms(scoresByName),
  };
}

/** Ten points a decade. A rate of 0 has no place on a logarithmic axis. */
function tradeOff(curve: Curve): Series['points'] {
  return Array.from({ length: 51 }, (_, step): [number, number] => {
    const fmr = 10 ** (-step / 10);
    return [fmr, curve.fnmr[placeAtFmr(curve, fmr)]];
  }).filter(([fmr, fnmr]) => fnmr > 0 && fmr >= curve.fmr.findLast((rate) => rate > 0)!);
}

export function detChart(lab: Lab, curves: { name: string; curve: Curve }[]): Chart[] {
  const series = curves.map(({ name, curve }) => ({ name, points: tradeOff(curve) }));
  if (series.every(({ points }) => points.length === 0)) return [];
  const rate = { percent: true, logarithmic: true };
  const [x, y] = [
    { label: lab.say('fmr'), ...rate },
    { label: lab.say('fnmr'), ...rate },
  ];
  return [{ caption: lab.say('chart.det'), style: 'curves', x, y, series }];
}

export const accuracy: Experiment = async (lab, scheme) => {
  const corpus = await lab.corpus();
  const trials = await corpus.trials(lab.keying(scheme), allPairs(corpus.sampleCounts));
  const { mated, nonMated } = splitScores(trials);
  const { curve, place } = decide(trials, lab.modality, scheme);
  const figures = {
    eer: equalErrorRate(curve),
    fnmrAtFmr1e4: curve.fnmr[placeAtFmr(curve, 1e-4)],
    threshold: curve.thresholds[place],
  };
  const scores = { [lab.say('mated')]: mated, [lab.say('non-mated')]: nonMated };
  return {
    summary: lab.say('accuracy.summary', {
      ...figures,
      mated: mated.length,
      nonMated: nonMated.length,
    }),
    figures,
    tables: [],
    charts: [
      { ...distributionChart(lab, scores), threshold: figures.threshold },
      ...detChart(lab, [{ name: scheme.name, curve }]),
    ],
  };
};
