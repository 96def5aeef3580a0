import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { scoreForEvidence } from '../../../main/biometrics/decision/impostor-model.ts';
import {
  addImpostorScores,
  clearMatchThreshold,
  DEFAULT_FALSE_MATCH_RATE,
  fuse,
  impostorModel,
  sameSiteThreshold,
  searchThreshold,
  verificationThreshold,
} from '../../../main/biometrics/decision/index.ts';
import { MODALITIES } from '../../../shared/sites.ts';

describe.each(MODALITIES)('%s thresholds', (modality) => {
  const model = impostorModel(modality);
  const usual = verificationThreshold(model, DEFAULT_FALSE_MATCH_RATE);
  const tallied = (scores) =>
    impostorModel(modality, addImpostorScores(modality, undefined, scores));
  const around = (mean, reach) =>
    Array.from({ length: 1000 }, (_, at) => mean + (at % 2 ? reach : -reach));

  test('tighten with the promise, the gallery and the margin, and stay reachable', () => {
    const rising = [
      sameSiteThreshold(model),
      usual,
      verificationThreshold(model, 1e-5),
      clearMatchThreshold(model, DEFAULT_FALSE_MATCH_RATE),
      searchThreshold(model, 100_000),
      searchThreshold(model, 2_000_000),
      1,
    ];
    rising.slice(1).forEach((threshold, at) => expect(threshold).toBeGreaterThan(rising[at]));
  });

  test('are no looser for a search of a few people, or of nobody', () => {
    for (const comparisons of [0, 1, 20]) expect(searchThreshold(model, comparisons)).toBe(usual);
  });

  test('are never loosened by a registry’s own scores', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    fc.assert(
      fc.property(share, share, (mean, reach) => {
        expect(
          verificationThreshold(tallied(around(mean, reach / 10)), DEFAULT_FALSE_MATCH_RATE),
        ).toBeGreaterThanOrEqual(usual);
      }),
      { seed: 1 },
    );
  });

  test('rise above the impostors of a sensor that scores them high, once there are enough', () => {
    const high = around(usual, 0.01);
    expect(verificationThreshold(tallied(high), DEFAULT_FALSE_MATCH_RATE)).toBeGreaterThan(
      usual + 0.03,
    );
    expect(tallied(high.slice(0, 10))).toEqual(model);
  });
});

test('irises too covered to compare, which score a half, do not raise the threshold', () => {
  const scores = Array.from({ length: 1000 }, (_, at) => (at % 4 ? 0.565 : 0.5));
  const [own, usual] = [addImpostorScores('iris', undefined, scores), undefined].map((tally) =>
    verificationThreshold(impostorModel('iris', tally), DEFAULT_FALSE_MATCH_RATE),
  );
  expect(own).toBe(usual);
});

test('a tally carries on after being stored as JSON', () => {
  const stored = JSON.parse(JSON.stringify(addImpostorScores('vein', undefined, [0.5, 0.25])));
  expect(addImpostorScores('vein', stored, [0.75])).toEqual(
    addImpostorScores('vein', undefined, [0.5, 0.25, 0.75]),
  );
});

describe('fusion', () => {
  const models = MODALITIES.map((modality) => impostorModel(modality));
  /** Each site's score is the one that this share of impostors reach. */
  const passes = (shares, rate) => {
    const scored = models.map((model, at) => ({
      model,
      score: scoreForEvidence(model, -Math.log(shares[at])),
    }));
    const { score, threshold } = fuse(scored, rate);
    return score >= threshold;
  };

  test('leaves one site its own score and threshold', () => {
    expect(fuse([{ model: models[0], score: 0.7 }], 1e-5)).toEqual({
      score: 0.7,
      threshold: verificationThreshold(models[0], 1e-5),
    });
  });

  test.each([
    ['independent', (_, random) => random()],
    ['identical', (share) => share],
    ['opposed within the tail', (share) => (share < 0.02 ? 0.02 - share : share)],
  ])('keeps the promise for three tries when a person’s sites are %s', (_, second) => {
    const random = seedrandom('fusion');
    const tries = Array.from({ length: 50_000 }, random);
    const passed = tries.filter((share) => passes([share, second(share, random)], 0.03));
    expect(passed.length / tries.length).toBeLessThanOrEqual(0.01);
  });

  test('lets a strong site make up for a weak one, but not for a stranger’s', () => {
    expect(passes([1e-12, 1e-3], 1e-4)).toBe(true);
    expect(passes([1e-40, 0.05], 1e-4)).toBe(false);
  });
});
