import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawFinger } from '../../../main/biometrics/synthetic/finger.ts';
import { fingerRegion, veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';
import { POSE_COUNT, VEIN_DIMENSIONS } from '../../../main/biometrics/vein/vein-features.ts';
import { workspace } from '../../../main/biometrics/vein/workspace.ts';
import type { GreyImage } from '../../../shared/capture.ts';
import {
  crop,
  featuresOf,
  hasher,
  paint,
  resize,
  retakeOf,
  score,
  standUp,
  STILL,
  THRESHOLD,
  withNoise,
} from './captures.ts';

const dot = (a: Float32Array, b: Float32Array) =>
  a.reduce((sum, value, at) => sum + value * b[at], 0);
const enrolled = featuresOf(drawFinger('ann', '1', STILL));
const stranger = featuresOf(drawFinger('bo', '1', STILL));

test('a finger gives three references and its poses, all of length 1', () => {
  const { references, poses } = enrolled;
  expect([references.length, poses.length]).toEqual([3, POSE_COUNT]);
  expect(poses[0]).toEqual(references[0]);
  for (const vector of [...references, ...poses]) {
    expect(vector).toHaveLength(VEIN_DIMENSIONS);
    expect(dot(vector, vector)).toBeCloseTo(1, 4);
  }
});

test('synthetic fingers pass the gate, and match themselves and nobody else', () => {
  const subjects = Array.from({ length: 12 }, (_, subject) => String(subject));
  const [references, probes] = ['1', '2'].map((capture) =>
    subjects.map((subject) => veinPipeline.extract(drawFinger(subject, capture))),
  );
  expect([...references, ...probes].filter(({ quality }) => quality.retake)).toEqual([]);
  const templates = references.map(({ features }) => hasher.protect(features!));
  probes.forEach(({ features }, subject) => {
    const scores = hasher.compare(hasher.probe(features!), templates);
    expect([...scores.keys()].filter((at) => scores[at] >= THRESHOLD)).toEqual([subject]);
  });
});

describe('a finger passes the gate and matches itself alone when it is', () => {
  const again = (options = {}) => drawFinger('ann', '2', { ...STILL, ...options });
  test.for<[string, () => GreyImage]>([
    ['rolled 45 degrees', () => again({ roll: 45 })],
    ['rolled 45 degrees the other way', () => again({ roll: -45 })],
    ['pushed in by a quarter of the frame', () => again({ shift: 80 })],
    ['turned 10 degrees on the glass', () => again({ tilt: 10 })],
    ['touching the side of the frame', () => again({ offset: 52 })],
    ['dimly lit', () => again({ exposure: 0.4 })],
    ['on a bright background', () => again({ background: 250 })],
    ['upright', () => standUp(again())],
    ['at half the resolution', () => resize(again(), 160, 120)],
    ['at twice the resolution', () => resize(again(), 640, 480)],
    ['in a long frame', () => crop(again(), 0, 30, 320, 180)],
    ['seen by a noisy camera', () => withNoise(again(), 6)],
  ])('%s', ([, capture]) => {
    const { features, quality } = veinPipeline.extract(capture());
    expect(quality.retake).toBeNull();
    expect(score(features!, enrolled)).toBeGreaterThan(THRESHOLD);
    expect(score(features!, stranger)).toBeLessThan(THRESHOLD);
  });
});

test.for([
  [280, 96],
  [320, 240],
])('a finger that fills a frame of %i by %i passes and matches', ([width, height]) => {
  const inside = (subject: string, capture: string) =>
    resize(
      crop(drawFinger(subject, capture, { offset: 0, tilt: 0 }), 20, 72, 280, 96),
      width,
      height,
    );
  expect(retakeOf(inside('ann', '1'))).toBeNull();
  const reference = featuresOf(inside('ann', '1'));
  expect(score(featuresOf(inside('ann', '2')), reference)).toBeGreaterThan(THRESHOLD);
  expect(score(featuresOf(inside('bo', '2')), reference)).toBeLessThan(THRESHOLD);
});

test('three samples together match a probe that only the last resembles', () => {
  const rolled = (roll: number) => featuresOf(drawFinger('ann', `${roll}`, { ...STILL, roll }));
  const samples = [-40, 0, 40].map(rolled);
  const probe = rolled(70);
  expect(score(probe, samples[0])).toBeLessThan(THRESHOLD);
  expect(score(probe, veinPipeline.combine(samples))).toBeGreaterThan(THRESHOLD);
});

test('wiping a sample zeroes it, and leaves what was combined from it', () => {
  const sample = featuresOf(drawFinger('ann', '1', STILL));
  const combined = veinPipeline.combine([sample]);
  veinPipeline.wipe(sample);
  expect([...sample.references, ...sample.poses].some((vector) => vector.some(Boolean))).toBe(
    false,
  );
  expect(combined).toEqual(enrolled);
});

test('nothing of a capture stays in the workspace', () => {
  featuresOf(drawFinger('ann', '3'));
  const kernel = workspace();
  expect(new Int32Array(kernel.buffer, kernel.reserve(0)).some(Boolean)).toBe(false);
});

test('the unprotected score is the best cosine of any pose with any reference', () => {
  const probe = featuresOf(drawFinger('ann', '2'));
  const scores = veinPipeline.comparePlain(probe, [enrolled, stranger]);
  [enrolled, stranger].forEach(({ references }, at) => {
    const cosines = references.flatMap((vector) => probe.poses.map((pose) => dot(pose, vector)));
    expect(scores[at]).toBeCloseTo(Math.max(...cosines), 3);
  });
});

test('the finger’s region holds skin and no background', () => {
  const { width, height, pixels } = fingerRegion(drawFinger('ann', '1'))!;
  expect([width, height]).toEqual([160, 64]);
  expect(Math.min(...pixels)).toBeGreaterThan(50);
  expect(fingerRegion(paint(8, 8, () => 90))).toBeNull();
});

test('any frame of bars and boxes gives finite measures, and features if it passes', () => {
  const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const side = fc.integer({ min: 1, max: 400 });
  const box = fc.tuple(share, share, share, share, share);
  fc.assert(
    fc.property(
      side,
      side,
      fc.array(box, { maxLength: 6 }),
      fc.nat(8),
      (width, height, boxes, noise) => {
        const scene = paint(width, height, (x, y) => {
          const top = boxes.find(
            ([left, upper, across, down]) =>
              Math.abs(x / width - left) < across && Math.abs(y / height - upper) < down / 2,
          );
          return 255 * (top?.[4] ?? 0);
        });
        const { features, quality, boundaries } = veinPipeline.extract(withNoise(scene, noise));
        const numbers = [...Object.values(quality.measures), ...(features?.poses[0] ?? [])];
        expect(numbers.every(Number.isFinite)).toBe(true);
        const shares = [quality.score, ...boundaries.flatMap(({ points }) => points.flat())];
        expect(shares.every((value) => value >= 0 && value <= 1)).toBe(true);
        expect(features ?? quality.retake).not.toBeNull();
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
