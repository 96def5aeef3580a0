import type { Corpus } from '../corpus.ts';
import { equalErrorRate, errorCurve } from '../evaluate/error-rates.ts';
import { firstImpostors } from '../evaluate/protocols.ts';
import type { Experiment } from '../lab.ts';
import { type PaperCorpus, paperCorpus } from '../paper-corpus.ts';
import { defaultScheme, type SchemeChoice } from '../schemes.ts';
import { detChart } from './accuracy.ts';

/** The vein paper's features beside ours, and what fitting them on the people tested is worth. */
export const features: Experiment = async (lab) => {
  const ours = await lab.corpus();
  const inFirstHalf = (subject: number): boolean => subject < ours.sampleCounts.length / 2;
  const everyone = firstImpostors(ours.sampleCounts);
  const secondHalf = firstImpostors(
    ours.sampleCounts.map((count, subject) => (inFirstHalf(subject) ? 0 : count)),
  );

  const hashed = ({
    corpus,
    dimensions,
  }: PaperCorpus): { corpus: Corpus; scheme: SchemeChoice } => ({
    corpus,
    scheme: { name: 'grp-dhi', parameters: { dimensions } },
  });
  const [together, apart] = await Promise.all([
    lab.paperCorpus(),
    paperCorpus(lab.emptyCorpus(), inFirstHalf),
  ]);
  const contenders = [
    {
      name: lab.say('features.fitted-on-all'),
      plans: [everyone, secondHalf],
      ...hashed(together),
    },
    { name: lab.say('features.fitted-apart'), plans: [null, secondHalf], ...hashed(apart) },
    {
      name: lab.say('our-features'),
      plans: [everyone, secondHalf],
      corpus: ours,
      scheme: defaultScheme('vein'),
    },
  ];
  const results = await lab.each(contenders, async ({ name, plans, corpus, scheme }) => {
    const curves = await lab.each(
      plans,
      async (plan) => plan && errorCurve(await corpus.trials(lab.keying(scheme), plan)),
    );
    return {
      name,
      curve: curves[1]!,
      row: [name, scheme.name, ...curves.map((curve) => curve && equalErrorRate(curve))],
    };
  });

  const columns = [
    { heading: lab.say('features') },
    { heading: lab.say('scheme') },
    { heading: lab.say('features.all-fingers'), unit: 'percent' as const },
    { heading: lab.say('features.second-half'), unit: 'percent' as const },
  ];
  return {
    summary: lab.say('features.summary'),
    figures: {},
    tables: [{ caption: lab.say('eer'), columns, rows: results.map(({ row }) => row) }],
    charts: detChart(lab, results),
  };
};
