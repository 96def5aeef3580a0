import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  greyRange,
  shrink,
  stretch,
  withoutBrightSpots,
  withoutDarkLines,
} from '../../../main/biometrics/iris/grey-filters.ts';
import {
  filterColumns,
  filterRows,
  sampleColumns,
  sumsAlong,
} from '../../../main/biometrics/iris/plane.ts';
import type { GreyImage } from '../../../shared/capture.ts';
import { noise, painted, range, retouched } from './support.ts';

const RUNS = { seed: 1, numRuns: 40 };
const side = fc.integer({ min: 6, max: 37 });
const images = fc.tuple(fc.nat(), side, side).map((shape) => noise(...shape));
const planeOf = ({ pixels, ...size }: GreyImage) => ({
  ...size,
  values: Float32Array.from(pixels),
});
const sum = (values: number[]) => values.reduce((total, value) => total + value);

function square({ width, height, pixels }: GreyImage, left: number, top: number, size: number) {
  const inside = (start: number, limit: number) =>
    range(size)
      .map((at) => start + at)
      .filter((at) => at >= 0 && at < limit);
  return inside(top, height).flatMap((y) => inside(left, width).map((x) => pixels[y * width + x]));
}

test('openings and closings take the extremes of squares, at any size and reach', () => {
  fc.assert(
    fc.property(images, fc.integer({ min: 1, max: 5 }), (image, reach) => {
      const spread = (from: GreyImage, pick: typeof Math.min) =>
        retouched(from, (_, x, y) => pick(...square(from, x - reach, y - reach, 2 * reach + 1)));
      expect(withoutBrightSpots(image, reach)).toEqual(spread(spread(image, Math.min), Math.max));
      expect(withoutDarkLines(image, reach)).toEqual(spread(spread(image, Math.max), Math.min));
    }),
    { ...RUNS, numRuns: 15 },
  );
});

test('shrinking averages whole blocks', () => {
  fc.assert(
    fc.property(images, fc.integer({ min: 1, max: 5 }), (image, factor) => {
      const mean = (x: number, y: number) =>
        Math.round(sum(square(image, x * factor, y * factor, factor)) / factor ** 2);
      expect(shrink(image, factor)).toEqual(
        painted(Math.floor(image.width / factor), Math.floor(image.height / factor), mean),
      );
    }),
    RUNS,
  );
});

test('greys are stretched between the sensor’s own black and white, whatever pads the frame', () => {
  const image = painted(200, 200, (x, y) => (y < 20 ? 0 : x < 100 ? 60 : 160));
  image.pixels[30_000] = 255;
  expect(greyRange(image)).toEqual({ black: 60, white: 160 });
  expect(new Set(stretch(image, 60, 160).pixels)).toEqual(new Set([0, 255]));
});

test('row filters wrap round, and column filters repeat the ends', () => {
  fc.assert(
    fc.property(images, (image) => {
      const { width, height, pixels } = image;
      const taps = Float32Array.of(1, -2, 4);
      const filtered = (read: (x: number, y: number, offset: number) => number) =>
        Float32Array.from(pixels, (_, at) =>
          sum(
            [...taps].map(
              (tap, index) => tap * read(at % width, Math.floor(at / width), index - 1),
            ),
          ),
        );
      expect(filterRows(planeOf(image), taps).values).toEqual(
        filtered((x, y, offset) => pixels[y * width + ((x + offset + width) % width)]),
      );
      expect(filterColumns(planeOf(image), taps).values).toEqual(
        filtered(
          (x, y, offset) => pixels[Math.min(Math.max(y + offset, 0), height - 1) * width + x],
        ),
      );
    }),
    RUNS,
  );
});

test('curves slide down a plane, and gather nothing outside it', () => {
  fc.assert(
    fc.property(images, (image) => {
      const { width, height, pixels } = image;
      const curves = [-3, 0, 2].map((top) => range(width).map((x) => top + (x % 4)));
      const weights = Float32Array.from(range(width));
      const expected = curves.flatMap((rows) =>
        range(height).map((step) =>
          sum(rows.map((row, x) => x * (pixels[(row + step) * width + x] ?? 0))),
        ),
      );
      expect([...sumsAlong(planeOf(image), curves, weights, height).values]).toEqual(expected);
    }),
    RUNS,
  );
});

test('samples lie between pixels, and the edge repeats beyond the frame', () => {
  const slope = painted(10, 10, (x, y) => 10 * x + 2 * y);
  const { values } = sampleColumns(
    slope,
    [
      [
        [-2.5, 1.5],
        [12.5, 1.5],
      ],
    ],
    4,
  );
  expect([...values].map(Math.round)).toEqual([3, 28, 78, 93]);
});
