import { mean } from 'simple-statistics';
import { VeilmarkError } from '../../../shared/errors.ts';
import { INVERTIBLE } from '../attacks/inversions.ts';
import { spread } from '../evaluate/protocols.ts';
import type { Experiment } from '../lab.ts';
import { distributionChart } from './accuracy.ts';
import { affordableTokens } from './across-tokens.ts';
import { baseline, scoreTable, shareReaching } from './revocability.ts';

const MOST_SUBJECTS = 100;

export const inversion: Experiment = async (lab, scheme) => {
  if (!INVERTIBLE.includes(scheme.name))
    throw new VeilmarkError('not-for-scheme', { scheme: scheme.name });
  const corpus = await lab.corpus();
  const victims = spread(
    corpus.usable.map(({ length }) => Math.min(length, 1)),
    affordableTokens(scheme, MOST_SUBJECTS),
  );
  const { mated, threshold } = await baseline(lab, scheme);
  const stolen = lab.keying(scheme, 'stolen');

  const [withToken, withoutToken] = await lab.each(
    [stolen, lab.keying(scheme, 'guessed')],
    async ({ token }) => {
      const thefts = await corpus.eachSubject(
        'comparing',
        (share, subject) => share.steal(subject, stolen, token, lab.keying(scheme, 'fresh')),
        (subject) => victims[subject],
      );
      return {
        recovered: mean(thefts.map(({ recovered }) => recovered)),
        scores: thefts.map(({ score }) => score),
      };
    },
  );

  const scores = {
    [lab.say('mated')]: mated,
    [lab.say('with-token')]: withToken.scores,
    [lab.say('without-token')]: withoutToken.scores,
  };
  const figures = {
    recovered: withToken.recovered,
    accepted: shareReaching(withToken.scores, threshold),
    recoveredWithoutToken: withoutToken.recovered,
    acceptedWithoutToken: shareReaching(withoutToken.scores, threshold),
  };
  return {
    summary: lab.say(`inversion.${lab.modality}-summary`, figures),
    figures,
    tables: [scoreTable(lab, scores, threshold)],
    charts: [{ ...distributionChart(lab, scores), threshold }],
  };
};
