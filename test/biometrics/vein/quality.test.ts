import { describe, expect, test } from 'vitest';
import { drawCapture } from '../../../main/biometrics/synthetic/draw.ts';
import { drawFinger, type FingerOptions } from '../../../main/biometrics/synthetic/finger.ts';
import { veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';
import type { RetakeReason } from '../../../shared/capture.ts';
import { crop, defocus, greyAt, paint, retakeOf, standUp, STILL, withNoise } from './captures.ts';

const SEEDS = [1, 2, 3];

test.for<[string, FingerOptions, RetakeReason]>([
  ['too dark', { exposure: 0.08, background: 0 }, 'finger-too-dark'],
  ['too bright', { exposure: 3.5 }, 'finger-too-bright'],
  ['out of focus', { blur: 4 }, 'finger-blurred'],
  ['far out of focus', { blur: 9 }, 'finger-blurred'],
  ['without veins', { veins: 0 }, 'finger-veins-faint'],
])('a finger that is %s gets the advice for that, and a low score', ([, options, retake]) => {
  for (const seed of SEEDS) {
    const { quality } = veinPipeline.extract(drawFinger(`${seed}`, '1', { ...STILL, ...options }));
    expect(quality.retake).toBe(retake);
    expect(quality.score).toBeLessThan(0.25);
  }
});

test('a finger that is not pushed in, or lies far to one side, is refused', () => {
  const finger = drawFinger('1', '1', STILL);
  const short = paint(320, 240, (x, y) => greyAt(finger, x, x < 180 ? y : y % 30));
  expect(retakeOf(short)).toBe('finger-position');
  expect(retakeOf(drawFinger('1', '1', { ...STILL, offset: 100 }))).not.toBeNull();
});

test('bolder veins score higher', () => {
  const [faint, bold] = [0.5, 1].map(
    (veins) => veinPipeline.extract(drawFinger('1', '1', { veins })).quality,
  );
  expect(faint.retake).toBeNull();
  expect(faint.score).toBeGreaterThan(0.25);
  expect(bold.score).toBeGreaterThan(faint.score);
});

test('a blurred finger is refused even when it fills the frame', () => {
  for (const seed of SEEDS) {
    const blurred = drawFinger(`${seed}`, '1', { ...STILL, blur: 8 });
    expect(retakeOf(crop(blurred, 20, 80, 280, 80))).not.toBeNull();
  }
});

test('an eye is no finger, whichever way up', () => {
  for (const seed of SEEDS) {
    const eye = drawCapture('iris', seed, 1);
    expect([eye, standUp(eye)].map(retakeOf)).toEqual(['finger-absent', 'finger-absent']);
  }
});

test('a frame too small or too thin to hold a finger is refused', () => {
  const finger = drawFinger('1', '1');
  expect(retakeOf(crop(finger, 100, 100, 30, 30))).toBe('finger-absent');
  expect(retakeOf(crop(finger, 0, 100, 320, 36))).toBe('finger-absent');
});

describe.for([
  [320, 240],
  [300, 450],
  [128, 60],
])('in a frame of %i by %i', ([width, height]) => {
  const scene = (grey: (x: number, y: number) => number) =>
    paint(width, height, (x, y) => grey(x / width - 0.5, y / height - 0.5));
  const flat = scene(() => 128);

  test('one grey is blank', () => {
    expect([0, 128, 255].map((grey) => retakeOf(scene(() => grey)))).toEqual(
      Array(3).fill('blank'),
    );
  });

  test('noise gives no features', () => {
    for (const reach of [10, 40, 128]) {
      const { features, quality } = veinPipeline.extract(withNoise(flat, reach));
      expect([features, quality.retake]).toEqual([null, 'finger-absent']);
    }
  });

  test('blotchy noise is refused', () => {
    for (const sigma of [1, 2, 3, 5, 8]) {
      const blotches = defocus(withNoise(flat, 128, sigma), sigma);
      const bold = paint(width, height, (x, y) => 128 + sigma * (greyAt(blotches, x, y) - 128));
      expect(retakeOf(bold)).not.toBeNull();
    }
  });

  test.for<[string, (x: number, y: number) => number]>([
    ['a lamp’s glow', (x, y) => 10 + 200 * Math.exp(-4 * x * x - 12 * y * y)],
    ['a lit slot', (x, y) => (Math.abs(y) < 0.25 ? 150 - 80 * x * x : 10)],
    ['a dark slot between lit walls', (_, y) => (Math.abs(y) < 0.3 ? 35 : 230)],
  ])('an empty sensor is refused: %s', ([, grey]) => {
    for (const noise of [0, 2, 6]) expect(retakeOf(withNoise(scene(grey), noise))).not.toBeNull();
  });
});
