import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawEye, type EyeOptions } from '../../../main/biometrics/synthetic/eye.ts';
import { drawFinger } from '../../../main/biometrics/synthetic/finger.ts';
import type { GreyImage, RetakeReason } from '../../../shared/capture.ts';
import { blurred, extract, noise, painted, range, retouched, score, THRESHOLD } from './support.ts';

const eye = (options?: EyeOptions, subject = 1) => drawEye(String(subject), '1', options);

test.each<[RetakeReason, string, () => GreyImage]>([
  ['blank', 'an even frame', () => painted(320, 280, () => 90)],
  ['eye-not-found', 'a closed eye', () => eye({ openness: 0 })],
  ['eye-covered', 'a narrowed eye', () => eye({ openness: 0.4 })],
  ['eye-too-dark', 'too little light', () => eye({ exposure: 0.1 })],
  ['eye-too-bright', 'too much light', () => eye({ exposure: 2.5 })],
  ['eye-too-far', 'a small eye', () => eye({ zoom: 0.35 })],
  ['eye-blurred', 'defocus', () => eye({ blur: 5 })],
  ['eye-blurred', 'movement', () => blurred(eye(), 7, 0.3)],
  ['eye-turned', 'a sideways look', () => eye({ gaze: 50 })],
  ['eye-pupil-wide', 'a wide pupil', () => eye({ dilation: 0.78 })],
  ['eye-pupil-narrow', 'a narrow pupil', () => eye({ dilation: 0.17 })],
  ['eye-low-contrast', 'haze', () => retouched(eye(), (grey) => 120 + grey / 10)],
])('the advice is %s for %s', (retake, _, draw) => {
  expect(extract(draw()).quality).toMatchObject({ retake, score: 0 });
});

test('a better capture has a higher quality score', () => {
  const good = extract(eye()).quality.score;
  for (const options of [{ blur: 2.2 }, { openness: 0.65 }, { zoom: 0.55 }]) {
    const { score: poorer, retake } = extract(eye(options)).quality;
    expect(retake).toBeNull();
    expect(poorer).toBeLessThan(good);
  }
});

test('every bad capture is turned away, and no two of them match', () => {
  const captures = range(4)
    .flatMap((seed) => [
      noise(seed),
      retouched(blurred(noise(seed), 2 + seed), (grey) => 128 + 6 * (grey - 128)),
      retouched(noise(seed), (grey, x) => x / 2 + grey / 30),
      drawFinger(String(seed), '1'),
      eye({ openness: 0.05 * seed }, seed),
      eye({ blur: 6 + 2 * seed }, 10 + seed),
    ])
    .map(extract);
  expect(captures.filter(({ quality }) => !quality.retake)).toEqual([]);
  const codes = captures.flatMap(({ features }) => features ?? []);
  const scores = codes.flatMap((code, at) => codes.slice(0, at).map((other) => score(code, other)));
  expect(Math.max(...scores)).toBeLessThan(THRESHOLD);
});

test('an image of any shape and content gets a retake with finite measures', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 200 }), fc.constant(1280));
  fc.assert(
    fc.property(
      side,
      fc.integer({ min: 1, max: 200 }),
      fc.nat(),
      fc.integer({ min: 1, max: 40 }),
      (width, height, seed, cell) => {
        const { pixels } = noise(seed, 64, 64);
        const { quality } = extract(
          painted(
            width,
            height,
            (x, y) => pixels[(Math.floor(y / cell) % 64) * 64 + (Math.floor(x / cell) % 64)],
          ),
        );
        expect(quality.retake).not.toBeNull();
        expect(Object.values(quality.measures).filter((value) => !Number.isFinite(value))).toEqual(
          [],
        );
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});
