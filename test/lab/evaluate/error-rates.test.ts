import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import {
  confidenceIntervals,
  equalErrorRate,
  errorCurve,
  placeAtFmr,
} from '../../../main/lab/evaluate/error-rates.ts';
import {
  allPairs,
  enrolled,
  firstImpostors,
  splitScores,
} from '../../../main/lab/evaluate/protocols.ts';

function scored(plan, score) {
  const scores = plan.probes.map(({ subject, against }) =>
    Float32Array.from(against, (at) => score(plan.references[at].subject === subject, subject)),
  );
  return { ...plan, scores };
}

const subjects = (count, samples) => Array(count).fill(samples);

test.each([
  ['the thesis’s protocol', allPairs(subjects(124, 7)), 2604, 373_674],
  ['the vein paper’s protocol', firstImpostors(subjects(636, 6)), 9540, 201_930],
  ['the vein paper’s protocol on a subset', firstImpostors([2, 0, 2, 0, 3]), 5, 3],
  ['three enrolled samples', enrolled([5, 4, 2], 3), 3, 6],
])('%s has the right number of pairs', (_, plan, mated, nonMated) => {
  const split = splitScores(scored(plan, () => 0));
  expect([split.mated.length, split.nonMated.length]).toEqual([mated, nonMated]);
});

test('the rates are those found by trying every threshold', () => {
  fc.assert(
    fc.property(fc.nat(), fc.double({ min: 0, max: 1.2, noNaN: true }), (seed, gap) => {
      const random = seedrandom(String(seed));
      const trials = scored(allPairs(subjects(8, 4)), (mated) => random() + (mated ? gap : 0));
      const { mated, nonMated } = splitScores(trials);
      const rates = [...mated, ...nonMated, Infinity].map((threshold) => ({
        fmr: nonMated.filter((score) => score >= threshold).length / nonMated.length,
        fnmr: mated.filter((score) => score < threshold).length / mated.length,
      }));
      const curve = errorCurve(trials);
      expect(equalErrorRate(curve)).toBeCloseTo(
        Math.min(...rates.map(({ fmr, fnmr }) => Math.max(fmr, fnmr))),
        9,
      );
      expect(curve.fnmr[placeAtFmr(curve, 0.01)]).toBeCloseTo(
        Math.min(...rates.filter(({ fmr }) => fmr <= 0.01).map(({ fnmr }) => fnmr)),
        9,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a pair with no score is a non-match', () => {
  const trials = scored(allPairs(subjects(4, 2)), (mated, subject) =>
    subject === 3 ? NaN : Number(mated),
  );
  const curve = errorCurve(trials);
  expect([curve.fmr[0], curve.fnmr[0]]).toEqual([0, 0.25]);
  expect(equalErrorRate(errorCurve(scored(allPairs(subjects(2, 2)), () => NaN)))).toBe(1);
});

test('errors that come from a few subjects get a wider interval than as many spread over all', () => {
  const interval = (fails) => {
    let pair = 0;
    const trials = scored(allPairs(subjects(50, 5)), (mated, subject) =>
      Number(mated && !fails(subject, pair++)),
    );
    const curve = errorCurve(trials, [0.5]);
    return confidenceIntervals(trials, curve, ({ fnmr }) => ({
      fnmr: fnmr[curve.thresholds.indexOf(0.5)],
    })).fnmr;
  };
  const [low, high] = interval((subject) => subject < 5);
  expect(low).toBeLessThan(0.05);
  expect(high).toBeGreaterThan(0.15);
  for (const end of interval((_, pair) => pair % 10 === 0)) expect(end).toBeCloseTo(0.1);
});
