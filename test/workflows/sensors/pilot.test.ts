import { expect, test } from 'vitest';
import { refusal, TestDesk } from '../../support/desk.ts';

/** Each volunteer is a pair of synthetic subjects: who gave the first capture, and the second. */
async function capturesOf(desk, volunteers) {
  const captures = [];
  for (const [turn, subject] of volunteers.flat().entries()) {
    captures.push(await desk.capture(subject, turn));
  }
  return captures;
}

test('the pilot check tells agreement from a mismatch and from confusion, and keeps nothing', async () => {
  const desk = await TestDesk.create();
  const two = [
    [1, 1],
    [2, 2],
  ];
  for (const [third, outcome, graded] of [
    [[3, 3], 'passed', 'clear'],
    [[3, 4], 'failed', 'no-match'],
    [[1, 1], 'confused', 'clear'],
  ]) {
    const captures = await capturesOf(desk, [...two, third]);
    const result = await desk.call('sensors.pilot', { captures });
    expect([result.outcome, result.volunteers[2].outcome]).toEqual([outcome, graded]);
    expect(await refusal(desk.call('sensors.pilot', { captures }))).toBe('capture-expired');
  }
});

test('one capture cannot stand for both of a volunteer’s', async () => {
  const desk = await TestDesk.create();
  const captures = (await capturesOf(desk, [1, 2, 3])).flatMap((id) => [id, id]);
  expect(await refusal(desk.call('sensors.pilot', { captures }))).toBe('pilot-captures');
});
