import seedrandom from 'seedrandom';
import type { GreyImage } from '../../../shared/capture.ts';
import { TURN } from '../iris/contour.ts';
import { blur, clamp, mix, type Plane } from '../iris/plane.ts';
import { type Between, irisTexture, randomField, valueAt } from './eye-texture.ts';

const WIDTH = 320;
const HEIGHT = 280;

/** Departures from a good capture. */
export interface EyeOptions {
  /** 1 is wide open and 0 is closed. */
  openness?: number;
  /** The defocus, as a Gaussian's sigma in pixels. */
  blur?: number;
  /** The pupil's radius as a share of the iris's. */
  dilation?: number;
  /** How far the eye is turned aside, in degrees. */
  gaze?: number;
  /** Multiplies the light. */
  exposure?: number;
  /** Multiplies the eye's size in the frame. */
  zoom?: number;
}

interface Pose {
  x: number;
  y: number;
  radius: number;
  dilation: number;
  roll: number;
  /** The width of the iris as a share of its height. */
  foreshortening: number;
  /** Where the lids cross the middle of the eye, in iris radii below its centre. */
  upperLid: number;
  lowerLid: number;
}

/** A near-infrared picture of nobody's eye. The same seeds always give the same picture. */
export function drawEye(subject: string, capture: string, options: EyeOptions = {}): GreyImage {
  const person = seeded(`eye/${subject}`);
  const moment = seeded(`eye/${subject}/${capture}`);
  const openness = options.openness ?? 1;
  const lowerLid = person(0.9, 1.02) + moment(-0.03, 0.03);
  const pose: Pose = {
    x: WIDTH / 2 + moment(-14, 14),
    y: HEIGHT / 2 + moment(-6, 12),
    radius: person(92, 102) * moment(0.97, 1.03) * (options.zoom ?? 1),
    dilation: options.dilation ?? person(0.36, 0.44) + moment(-0.04, 0.04),
    roll: moment(-0.05, 0.05),
    foreshortening: Math.cos((TURN * (options.gaze ?? 0)) / 360),
    upperLid: 0.3 - openness * (person(1.1, 1.22) + moment(-0.05, 0.05)),
    lowerLid: 0.3 + openness * (lowerLid - 0.3),
  };
  const scene = paintEye(pose, person);
  paintLashes(scene, pose, person);

  const defocus = options.blur ?? 0.7;
  const { values } = blur(scene, defocus, defocus);
  const light = (options.exposure ?? 1) * moment(0.94, 1.06);
  const pixels = new Uint8Array(values.length);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = clamp(values[at] * light + moment(-3, 3), 0, 255);
  }
  return { width: WIDTH, height: HEIGHT, pixels };
}

function seeded(seed: string): Between {
  const random = seedrandom.alea(seed);
  return (least, greatest) => least + (greatest - least) * random();
}

/** The height of a lid `across` radii from the middle. Both lids meet at the corners. */
function lidAt(middle: number, across: number): number {
  return middle + (0.25 - middle) * (across / 1.9) ** 2;
}

/** Rises smoothly from 0 to 1 as `distance` goes from -`softness` to `softness`. */
function ramp(distance: number, softness: number): number {
  const share = clamp(0.5 + distance / (2 * softness), 0, 1);
  return share * share * (3 - 2 * share);
}

function paintEye(pose: Pose, person: Between): Plane {
  const texture = irisTexture(person);
  const skin = randomField(person, 64, 64, 1.2, 0.7);
  const [irisGrey, skinGrey] = [person(105, 135), person(178, 198)];

  const eyeballAt = (across: number, down: number): number => {
    const sideways = across / pose.foreshortening;
    const distance = Math.sqrt(sideways ** 2 + down ** 2);
    const sclera = 218 - 18 * across ** 2;
    if (distance > 1.06) return sclera;
    const depth = clamp((distance - pose.dilation) / (1 - pose.dilation), 0, 1);
    const fibres = valueAt(texture, (Math.atan2(down, sideways) - pose.roll) / TURN, depth);
    const iris = irisGrey * (1 + fibres - 0.16 * ramp(depth - 0.92, 0.15));
    const pupil = 24 + 260 * glint(across, down);
    return mix(
      mix(pupil, iris, ramp(distance - pose.dilation, 0.012)),
      sclera,
      ramp(distance - 1, 0.05),
    );
  };

  const values = new Float32Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const across = (x - pose.x) / pose.radius;
      const down = (y - pose.y) / pose.radius;
      const belowUpper = down - lidAt(pose.upperLid, across);
      const aboveLower = lidAt(pose.lowerLid, across) - down;
      const open = ramp(Math.min(belowUpper, aboveLower), 0.015);
      const crease = 0.13 * (1 - ramp(Math.abs(belowUpper + 0.36) - 0.04, 0.06));
      const pores = 0.02 * valueAt(skin, x / WIDTH, y / HEIGHT);
      const lid = skinGrey * (1 - 0.04 * across ** 2 - crease + pores);
      const lashLine = 0.55 * (1 - ramp(Math.abs(belowUpper + 0.03) - 0.04, 0.04));
      const shade = 0.14 * (1 - ramp(Math.abs(belowUpper) - 0.12, 0.15));
      const tearLine = 0.15 * (1 - ramp(Math.abs(aboveLower) - 0.015, 0.02));
      const grey = open ? mix(lid, eyeballAt(across, down), open) : lid;
      values[y * WIDTH + x] = grey * (1 - lashLine) * (1 - shade) * (1 - tearLine);
    }
  }
  return { width: WIDTH, height: HEIGHT, values };
}

/** The reflections of the camera's two lamps. */
function glint(across: number, down: number): number {
  return 1 - ramp(Math.sqrt((Math.abs(across) - 0.09) ** 2 + (down - 0.06) ** 2) - 0.035, 0.015);
}

function paintLashes({ values }: Plane, pose: Pose, person: Between): void {
  for (let lash = 0; lash < 150; lash++) {
    const upper = lash < 115;
    const root = person(-1.7, 1.7);
    const rootDown = upper ? lidAt(pose.upperLid, root) - 0.03 : lidAt(pose.lowerLid, root) + 0.1;
    const length = upper ? -person(0.15, 0.4) : person(0.08, 0.2);
    const sweep = (0.45 * root + person(-0.3, 0.3)) * Math.abs(length);
    const steps = Math.abs(length) * pose.radius * 1.5;
    for (let step = 0; step < steps; step++) {
      const grown = step / steps;
      const x = Math.round(pose.x + pose.radius * (root + sweep * grown * (0.5 + grown)));
      const y = Math.round(pose.y + pose.radius * (rootDown + length * grown));
      if (x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT) values[y * WIDTH + x] *= 0.55 + 0.35 * grown;
    }
  }
}
