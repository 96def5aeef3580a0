import { expect, test } from 'vitest';
import { irisPipeline } from '../../../main/biometrics/iris/pipeline.ts';
import { drawEye } from '../../../main/biometrics/synthetic/eye.ts';
import { syntheticIrisCode } from '../../../main/biometrics/synthetic/iris-codes.ts';
import type { GreyImage } from '../../../shared/capture.ts';
import { codeOf, extract, noise, range, reframed, retouched, score, THRESHOLD } from './support.ts';

const reference = codeOf(drawEye('a', '1'));
const capture = drawEye('a', '2');

test('synthetic eyes pass the gate, match themselves clearly and match nobody else', () => {
  const eyes = range(10).map((eye) => ['1', '2'].map((at) => codeOf(drawEye(String(eye), at))));
  eyes.forEach(([, probe], eye) => {
    const scores = eyes.map(([enrolled]) => score(probe, enrolled));
    expect(scores[eye]).toBeGreaterThan(0.85);
    expect(Math.max(...scores.toSpliced(eye, 1))).toBeLessThan(THRESHOLD);
  });
});

const grain = noise(1).pixels;

test.each<[string, () => GreyImage]>([
  ['at half the size', () => reframed(capture, { zoom: 0.5 })],
  ['in a 640×480 frame', () => reframed(capture, { width: 640, height: 480 })],
  ['small in a 1280×960 frame', () => reframed(capture, { zoom: 0.7, width: 1280, height: 960 })],
  ['filling a 1280×1120 frame', () => reframed(capture, { zoom: 4 })],
  ['cut by the frame', () => reframed(capture, { width: 200, height: 160 })],
  ['tilted by 18°', () => reframed(capture, { degrees: 18 })],
  ['tilted by −18°', () => reframed(capture, { degrees: -18 })],
  ['in a third of the light', () => drawEye('a', '2', { exposure: 0.33 })],
  ['lit from one side', () => retouched(capture, (grey, x) => grey * (0.4 + x / 450))],
  ['through a sensor’s other curve', () => retouched(capture, (grey) => 16 * Math.sqrt(grey))],
  [
    'in sensor noise',
    () => retouched(capture, (grey, x, y) => grey + (grain[y * 320 + x] - 128) / 10),
  ],
  ['with a narrow pupil', () => drawEye('a', '2', { dilation: 0.25 })],
  ['with a wide pupil', () => drawEye('a', '2', { dilation: 0.65 })],
  ['looking 30° aside', () => drawEye('a', '2', { gaze: 30 })],
  ['half open', () => drawEye('a', '2', { openness: 0.6 })],
])('an eye still matches %s', (_, draw) => {
  expect(score(codeOf(draw()), reference)).toBeGreaterThan(0.75);
});

test('extraction leaves the image alone, and does not depend on what came before', () => {
  const pixels = capture.pixels.slice();
  const first = extract(capture);
  extract(noise(1, 700, 500));
  expect(extract(capture)).toEqual(first);
  expect(Buffer.compare(capture.pixels, pixels)).toBe(0);
});

test('boundaries are shares of the frame, whatever size it was worked at', () => {
  const [small, large] = [1, 4].map((zoom) => extract(reframed(capture, { zoom })).boundaries);
  expect(large.map(({ kind }) => kind)).toEqual(['pupil', 'iris', 'eyelid', 'eyelid']);
  for (const ring of [0, 1]) {
    expect(large[ring].points.flat()).toEqual(
      small[ring].points.flat().map((share) => expect.closeTo(share, 1.7)),
    );
  }
});

test('three samples together match better than they do alone, on average', () => {
  for (const eye of range(10)) {
    const [probe, ...samples] = range(4).map((at) => syntheticIrisCode(eye, at));
    const alone = samples.reduce((sum, sample) => sum + score(probe, sample), 0) / 3;
    expect(score(probe, irisPipeline.combine(samples))).toBeGreaterThan(alone);
  }
});

test('samples are turned onto each other, and fill in what each other’s lids hide', () => {
  const narrowed = codeOf(drawEye('a', '3', { openness: 0.6 }));
  const tilted = [12, -12].map((degrees) => codeOf(reframed(capture, { degrees })));
  const combined = irisPipeline.combine([narrowed, ...tilted]);
  expect(score(reference, combined)).toBeGreaterThan(score(reference, narrowed) + 0.01);
});

test('unprotected scores tell eyes apart too', () => {
  const [same, other] = irisPipeline.comparePlain(codeOf(capture), [
    reference,
    codeOf(drawEye('b', '1')),
  ]);
  expect(same).toBeGreaterThan(0.7);
  expect(other).toBeLessThan(0.56);
});

test('a wiped code holds nothing', () => {
  const code = codeOf(capture);
  irisPipeline.wipe(code);
  expect(new Set([...code.bits, ...code.reliability])).toEqual(new Set([0]));
});
