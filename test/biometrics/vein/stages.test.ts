import { expect, test } from 'vitest';
import { findVeins, toValleys } from '../../../main/biometrics/vein/curvature.ts';
import { boundariesOf, locateFinger } from '../../../main/biometrics/vein/orientation.ts';
import {
  createPlane,
  filter,
  gaussian,
  multiply,
  type Plane,
  transpose,
} from '../../../main/biometrics/vein/plane.ts';
import { toWorkingSize } from '../../../main/biometrics/vein/reduce.ts';
import { unwrap } from '../../../main/biometrics/vein/unwrap.ts';
import { toVectors } from '../../../main/biometrics/vein/vector.ts';
import { workspace } from '../../../main/biometrics/vein/workspace.ts';
import { paint, standUp, withNoise } from './captures.ts';

const inWorkspace = (name: string, body: () => void) => test(name, () => workspace().scoped(body));

function plane(width: number, height: number, value: (x: number, y: number) => number) {
  const made = createPlane(width, height);
  made.values.set(made.values.map((_, at) => value(at % width, Math.floor(at / width))));
  return made;
}
const valueAt = ({ width, values }: Plane, x: number, y: number) => values[y * width + x];

/** A finger of the working size whose edges are at rows `top(x)` and `top(x) + 90`. */
const top = (x: number) => 45 + x / 16;
const band = (skin: (side: number) => number, background: (y: number) => number) =>
  withNoise(
    paint(256, 192, (x, y) => {
      const side = (y - top(x)) / 45 - 1;
      return Math.abs(side) < 1 ? skin(side) : background(y);
    }),
    2,
  );

inWorkspace('the kernel multiplies and transposes matrices of any size', () => {
  const [left, right] = [plane(3, 2, (x, y) => x - y), plane(19, 3, (x, y) => x * y + 1)];
  const expected = plane(2, 19, (row, column) =>
    [0, 1, 2].reduce((sum, k) => sum + valueAt(left, k, row) * valueAt(right, column, k), 0),
  );
  expect(transpose(multiply(left, right))).toEqual(expected);
});

inWorkspace('Gaussian filters keep a level and give a slope', () => {
  const ramp = plane(37, 29, (x, y) => 5 + 2 * x - 3 * y);
  const [smooth, slope, bend] = [gaussian(2), gaussian(2, 1), gaussian(2, 2)];
  expect(valueAt(filter(ramp, smooth, smooth), 18, 14)).toBeCloseTo(-1, 3);
  expect(valueAt(filter(ramp, slope, smooth), 18, 14)).toBeCloseTo(2, 3);
  expect(valueAt(filter(ramp, smooth, slope), 18, 14)).toBeCloseTo(-3, 3);
  expect(valueAt(filter(ramp, bend, smooth), 18, 14)).toBeCloseTo(0, 3);
});

inWorkspace('every resolution is brought to one working size, with the same greys', () => {
  for (const width of [100, 320, 1000]) {
    const image = toWorkingSize(paint(width, 0.75 * width, (x) => (200 * (x + 0.5)) / width));
    expect([image.width, image.height]).toEqual([256, 192]);
    expect(Math.abs(valueAt(image, 64, 100) - 50.4)).toBeLessThan(1);
  }
});

for (const [name, kind, background] of [
  ['a dark background', 'dark', () => 10],
  ['a bright background', 'bright', () => 245],
  ['a dark background with a bright bar', 'dark', (y: number) => (y < 14 ? 240 : 10)],
] as const) {
  inWorkspace(`both edges are found within two pixels on ${name}`, () => {
    const finger = locateFinger(toWorkingSize(band(() => 100, background)));
    expect([finger.turned, finger.top.background, finger.bottom.background]).toEqual([
      false,
      kind,
      kind,
    ]);
    for (let x = 0; x < 256; x += 15) {
      expect(Math.abs(finger.top.rows[x] - top(x))).toBeLessThan(2);
      expect(Math.abs(finger.bottom.rows[x] - top(x) - 90)).toBeLessThan(2);
    }
  });
}

inWorkspace('an upright finger’s edges are reported where they lie in the capture', () => {
  const upright = standUp(
    band(
      () => 100,
      () => 10,
    ),
  );
  const [left] = boundariesOf(locateFinger(toWorkingSize(upright)));
  for (const [x, y] of left.points)
    expect(Math.abs(192 * x - top(256 * (1 - y)))).toBeLessThan(2.5);
});

inWorkspace('a finger that lies along the shorter side of the frame is found', () => {
  const across = withNoise(
    paint(256, 192, (x) => (Math.abs(x - 128) < 45 ? 100 : 10)),
    2,
  );
  expect(locateFinger(toWorkingSize(across)).turned).toBe(true);
});

inWorkspace('a vein 30 degrees round a tilted finger unwraps to the row for that angle', () => {
  const skin = (side: number) => 100 - 15 * Math.exp(-(((side - 0.5) / 0.06) ** 2));
  const { greys } = unwrap(locateFinger(toWorkingSize(band(skin, () => 10))));
  for (const x of [20, 80, 140]) {
    const column = Array.from({ length: 64 }, (_, y) => valueAt(greys, x, y));
    const degrees = 65 * ((2 * column.indexOf(Math.min(...column))) / 63 - 1);
    expect(Math.abs(degrees - 30)).toBeLessThan(3);
  }
});

inWorkspace('a dark line is a valley in its own direction, and a bright line is none', () => {
  const line = (y: number, row: number) => 0.1 * Math.exp(-(((y - row) / 3) ** 2));
  const logs = plane(160, 64, (_, y) => 4 - line(y, 16) + line(y, 48));
  const { along, across } = toValleys(
    findVeins({ logs, greys: logs, visible: plane(160, 64, () => 1) }),
  );
  expect(valueAt(along, 80, 16)).toBeGreaterThan(1);
  expect(valueAt(across, 80, 16)).toBeCloseTo(0, 2);
  expect(valueAt(along, 80, 48)).toBe(0);
});

inWorkspace('a glint makes the skin around it unusable', () => {
  const isGlint = (x: number, y: number) => Math.hypot(x - 40, y - 32) < 3;
  const logs = plane(160, 64, (x, y) => 4 + 0.02 * Math.sin(y / 2) + Number(isGlint(x, y)));
  const { usable } = findVeins({ logs, greys: logs, visible: plane(160, 64, () => 1) });
  expect([valueAt(usable, 40, 32), valueAt(usable, 120, 32)]).toEqual([0, 1]);
});

inWorkspace('a pose undoes the same movement of the maps', () => {
  const maps = (shift: number, roll: number) =>
    [0, 1, 2].map((map) =>
      plane(80, 32, (x, y) =>
        Math.exp(-((x - 30 - 9 * map - shift) ** 2 + (y - 14 - roll) ** 2) / 6),
      ),
    );
  const still = { shift: 0, roll: 0 };
  const [reference] = toVectors(maps(0, 0), [still]);
  const [unposed, posed] = toVectors(maps(5, 4), [still, { shift: 5, roll: 4 }]).map((vector) =>
    vector.reduce((sum, value, at) => sum + value * reference[at], 0),
  );
  expect(posed).toBeGreaterThan(0.99);
  expect(unposed).toBeLessThan(0.3);
});
