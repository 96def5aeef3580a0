import seedrandom from 'seedrandom';
import type { GreyImage } from '../../../shared/capture.ts';
import { blur, clamp, type Plane } from '../iris/plane.ts';
import { type Between, randomField, valueAt } from './eye-texture.ts';
import { SKIN_GIRTH, SKIN_LENGTH, veinNetwork } from './finger-veins.ts';

const WIDTH = 320;
const HEIGHT = 240;
const SCATTER_SIGMA = 1.3;
const RADIANS = Math.PI / 180;

/** Departures from a good capture. */
export interface FingerOptions {
  /** How far the finger is rolled about its own axis, in degrees. */
  roll?: number;
  /** How far it is pushed along the sensor, in pixels. */
  shift?: number;
  /** How far it lies from the middle of the frame, in pixels. */
  offset?: number;
  /** How far it is turned on the glass, in degrees. */
  tilt?: number;
  /** The defocus, as a Gaussian's sigma in pixels. */
  blur?: number;
  /** Multiplies the light. */
  exposure?: number;
  /** The grey of the sensor behind the finger. */
  background?: number;
  /** Multiplies the darkness of the veins. */
  veins?: number;
}

type Placement = Required<Omit<FingerOptions, 'blur'>>;

/** A near-infrared picture of nobody's finger. The same seeds always give the same picture. */
export function drawFinger(
  subject: string,
  capture: string,
  options: FingerOptions = {},
): GreyImage {
  const moment = seeded(`finger/${subject}/${capture}`);
  const scene = paintFinger(seeded(`finger/${subject}`), {
    roll: moment(-7, 7),
    shift: moment(-7, 7),
    offset: moment(-10, 10),
    tilt: moment(-2.5, 2.5),
    exposure: moment(0.88, 1.12),
    background: 12,
    veins: 1,
    ...options,
  });
  const defocus = options.blur ?? 0.8;
  const { values } = blur(scene, defocus, defocus);
  const pixels = new Uint8Array(values.length);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] = clamp(values[at] + moment(-2.5, 2.5), 0, 255);
  return { width: WIDTH, height: HEIGHT, pixels };
}

function paintFinger(person: Between, placement: Placement): Plane {
  const veins = blur(veinNetwork(person), SCATTER_SIGMA, SCATTER_SIGMA);
  const tissue = randomField(person, SKIN_LENGTH / 4, SKIN_GIRTH / 4, 2.2, 1.6);
  const [baseRadius, taper, brightness] = [person(64, 74), person(0.12, 0.22), person(88, 108)];
  const [nearJoint, farJoint] = [person(0.2, 0.3), person(0.66, 0.76)];
  const slope = Math.tan(placement.tilt * RADIANS);
  const values = new Float32Array(WIDTH * HEIGHT).fill(placement.background);

  for (let x = 0; x < WIDTH; x++) {
    const position = 0.5 + (x - WIDTH / 2 - placement.shift) / SKIN_LENGTH;
    // Joints are wider than the bones between them, and let more light through.
    const joints = bump(position - nearJoint, 0.1) + 0.8 * bump(position - farJoint, 0.08);
    const radius = baseRadius * (1 - taper * position + 0.05 * joints);
    const middle = HEIGHT / 2 + placement.offset + slope * (x - WIDTH / 2);
    for (let y = 0; y < HEIGHT; y++) {
      const cover = clamp(radius - Math.abs(y - middle) + 0.5, 0, 1);
      if (cover === 0) continue;
      const side = clamp((y - middle) / radius, -1, 1);
      const along = position + (slope * (y - middle)) / SKIN_LENGTH;
      const around = clamp(0.5 + (Math.asin(side) + placement.roll * RADIANS) / Math.PI, 0, 1);
      const facing = 1 - side ** 4;
      const shadow =
        placement.veins * (valueAt(veins, along, around) + 0.018 * valueAt(tissue, along, around));
      const glow = 1 + 0.55 * joints * facing - 0.15 * side ** 2 + 0.6 * (1 - facing) ** 3;
      const grey = placement.exposure * brightness * glow * (1 - shadow * facing);
      values[y * WIDTH + x] += cover * (grey - placement.background);
    }
  }
  return { width: WIDTH, height: HEIGHT, values };
}

function bump(distance: number, width: number): number {
  return Math.exp(-((distance / width) ** 2));
}

function seeded(seed: string): Between {
  const random = seedrandom.alea(seed);
  return (least, greatest) => least + (greatest - least) * random();
}
