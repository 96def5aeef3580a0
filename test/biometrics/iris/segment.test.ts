import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type Circle,
  type Contour,
  contourOf,
  pointAt,
  TURN,
} from '../../../main/biometrics/iris/contour.ts';
import { heightAt } from '../../../main/biometrics/iris/eyelids.ts';
import { consensusCircle, fitContour } from '../../../main/biometrics/iris/fit-contour.ts';
import { maskLashes } from '../../../main/biometrics/iris/lashes.ts';
import { mean } from '../../../main/biometrics/iris/plane.ts';
import { segment } from '../../../main/biometrics/iris/segment.ts';
import { unwrap } from '../../../main/biometrics/iris/unwrap.ts';
import { blurred, painted, range } from './support.ts';

const PUPIL = { x: 163, y: 141, radius: 36 };
const LIMBUS = { x: 160, y: 140, radius: 100 };

const within = ({ x, y, radius }: Circle, atX: number, atY: number) =>
  Math.hypot(atX - x, atY - y) < radius;
const miss = (found: Circle, drawn: Circle) =>
  Math.hypot(found.x - drawn.x, found.y - drawn.y) + Math.abs(found.radius - drawn.radius);

/** Two plain discs whose places are known, under whatever `cover` paints. */
function diagram(
  cover: (x: number, y: number) => number | false = () => false,
  pupil = PUPIL,
  limbus = LIMBUS,
) {
  const greyAt = (x: number, y: number) =>
    cover(x, y) || (within(pupil, x, y) ? 15 : within(limbus, x, y) ? 110 : 210);
  return blurred(painted(320, 280, greyAt), 0.8);
}

const lidAt = (x: number) => 85 + 0.0016 * (x - 160) ** 2;

test('the pupil and limbus are found at any place, size and dilation', () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      between(120, 200),
      between(115, 165),
      between(50, 110),
      between(25, 65),
      between(-4, 4),
      (x, y, radius, percent, offset) => {
        const limbus = { x, y, radius };
        const pupil = { x: x + offset, y, radius: (radius * percent) / 100 };
        const eye = segment(diagram(undefined, pupil, limbus))!;
        expect(miss(eye.pupil.contour, pupil)).toBeLessThan(2);
        expect(miss(eye.limbus.contour, limbus)).toBeLessThan(0.04 * radius);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test.each<[string, (x: number, y: number) => number | false]>([
  ['a lid over its top', (x, y) => y < lidAt(x) + 32 && 180],
  ['lashes across it', (x, y) => y < 135 && x % 11 < 2 && 20],
  ['a reflection on its rim', (x, y) => within({ x: 196, y: 150, radius: 5 }, x, y) && 255],
  [
    'a ring of lamps in it',
    (x, y) =>
      range(8).some((lamp) =>
        within(
          {
            x: 163 + 22 * Math.cos((TURN * lamp) / 8),
            y: 147 + 22 * Math.sin((TURN * lamp) / 8),
            radius: 4,
          },
          x,
          y,
        ),
      ) && 255,
  ],
  ['a black frame beside it', (x, y) => (y < 22 || x < 25) && 5],
])('the pupil is found with %s', (_, cover) => {
  expect(miss(segment(diagram(cover))!.pupil.contour, PUPIL)).toBeLessThan(2.5);
});

test('a dark iris is not taken for the pupil', () => {
  const image = painted(320, 280, (x, y) =>
    within(PUPIL, x, y) ? 8 : within(LIMBUS, x, y) ? 35 : 230,
  );
  expect(miss(segment(blurred(image, 0.8))!.pupil.contour, PUPIL)).toBeLessThan(2);
});

test('the lid is traced, and only what it covers is masked', () => {
  const image = diagram((x, y) => (y < lidAt(x) - 6 ? 180 : y < lidAt(x) && 40));
  const eye = segment(image)!;
  for (const x of [100, 160, 220])
    expect(Math.abs(heightAt(eye.eyelids.upper, x) - lidAt(x))).toBeLessThan(8);
  const { visible, width, height } = maskLashes(unwrap(image, eye));
  const outermost = visible.subarray((height - 1) * width);
  expect(mean(outermost.subarray(0, width / 2))).toBeGreaterThan(0.9);
  expect(mean(outermost.subarray(0.7 * width, 0.8 * width))).toBe(0);
});

test('a lash and a glint on the iris are masked', () => {
  const hidden = (cover: Parameters<typeof diagram>[0]) => {
    const image = diagram(cover);
    const { visible, width } = maskLashes(unwrap(image, segment(image)!));
    return [0, width / 2].map((column) => !visible[20 * width + column]);
  };
  expect(hidden(undefined)).toEqual([false, false]);
  expect(
    hidden((x, y) => Math.abs(y - 140) < 3 && (x > 210 && x < 245 ? 20 : x > 85 && x < 110 && 255)),
  ).toEqual([true, true]);
});

const ringOn = (contour: Contour) =>
  range(64).map((ray) => {
    const [x, y] = pointAt(contour, (TURN * ray) / 64);
    return { x, y, weight: 1 };
  });

test('a contour takes the shape of its edge points', () => {
  const oval = { ...PUPIL, ripples: [3, -2] };
  const fitted = fitContour(contourOf({ x: 160, y: 139, radius: 38 }), ringOn(oval), {
    stiffness: [0.001],
    tolerance: 0.5,
  });
  expect(miss(fitted, oval)).toBeLessThan(0.1);
  expect(fitted.ripples).toEqual([expect.closeTo(3, 1), expect.closeTo(-2, 1)]);
});

test('a circle is found when a third of its points are wrong', () => {
  const points = ringOn(contourOf(PUPIL)).map((point, ray) =>
    ray > 42 ? { ...point, y: point.y + 12 } : point,
  );
  expect(
    miss(consensusCircle(contourOf({ x: 160, y: 148, radius: 30 }), points), PUPIL),
  ).toBeLessThan(0.5);
});
