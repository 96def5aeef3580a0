import { expect, test } from 'vitest';
import {
  IMPOSTOR_TALLIES,
  learnFromStrangers,
} from '../../../main/workflows/recognition/thresholds.ts';
import { TestDesk } from '../../support/desk.ts';

test('a duplicate search tallies the scores of strangers, and not of a flagged pair', async () => {
  const desk = await TestDesk.create();
  const tally = () => desk.registry.settings.get(IMPOSTOR_TALLIES).iris;
  await desk.enroll('A', 1);
  await desk.enroll('B', 1, { take: 1, allowDuplicate: 'A test of the tally' });
  expect(tally().count).toBe(0);

  const { threshold } = await desk.verify('A', 1);
  await desk.enroll('C', 2);
  expect(tally().count).toBe(2);
  expect(tally().sum / 2).toBeLessThan(threshold);
});

test('strangers who score high tighten verification and search, after a restart too', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('A', 1);
  const thresholds = async () => [
    (await desk.verify('A', 1)).threshold,
    (await desk.identify(1)).threshold,
  ];
  const usual = await thresholds();
  const scores = Array.from({ length: 1000 }, (_, at) => usual[0] - (at % 2) * 0.02);
  await desk.registry.transact(() => learnFromStrangers(desk.registry, 'iris', scores));
  await desk.call('session.lock');
  await desk.unlock();
  for (const threshold of await thresholds()) expect(threshold).toBeGreaterThan(usual[0] + 0.03);
});
