import type { Plane } from '../iris/plane.ts';
import type { Between } from './eye-texture.ts';

/** The skin's size in pixels: longer than the frame, and the half of the finger that can face it. */
export const SKIN_LENGTH = 384;
export const SKIN_GIRTH = 224;

const TRUNKS = 5;
const THINNEST = 1.5;

interface Vein {
  x: number;
  y: number;
  heading: number;
  radius: number;
  length: number;
}

/** The share of light that veins take at each point of the flattened skin. */
export function veinNetwork(random: Between): Plane {
  const skin = {
    width: SKIN_LENGTH,
    height: SKIN_GIRTH,
    values: new Float32Array(SKIN_LENGTH * SKIN_GIRTH),
  };
  for (let trunk = 0; trunk < TRUNKS; trunk++) {
    const y = (SKIN_GIRTH * (trunk + random(0, 1))) / TRUNKS;
    grow(skin, random, {
      x: 0,
      y,
      heading: random(-0.6, 0.6),
      radius: random(2.8, 4.2),
      length: 1.2 * SKIN_LENGTH,
    });
  }
  return skin;
}

/** A vein wanders, keeps roughly to the finger's length, and now and then forks. */
function grow(skin: Plane, random: Between, vein: Vein): void {
  let { x, y, heading } = vein;
  let turn = 0;
  let nextFork = random(15, 90);
  const depthPhase = random(0, 2 * Math.PI);
  for (let step = 0; step < vein.length; step++) {
    turn = 0.93 * turn + random(-0.014, 0.014) - 0.0012 * heading;
    heading += turn;
    x += Math.cos(heading);
    y += Math.sin(heading);
    const fade = Math.min((vein.length - step) / 25, 1);
    const nearness = 0.8 + 0.25 * Math.sin(step / 23 + depthPhase);
    stamp(skin, x, y, vein.radius, 0.055 * vein.radius * nearness * fade);
    if (step > nextFork && vein.radius * 0.7 > THINNEST) {
      nextFork += random(45, 130);
      const fork = heading + Math.sign(random(-1, 1)) * random(0.5, 1.2);
      grow(skin, random, {
        x,
        y,
        heading: fork,
        radius: vein.radius * 0.7,
        length: random(35, 95),
      });
    }
  }
}

function stamp(
  { width, height, values }: Plane,
  x: number,
  y: number,
  radius: number,
  depth: number,
): void {
  const reach = 2.5 * radius;
  for (let row = Math.max(Math.ceil(y - reach), 0); row < Math.min(y + reach, height); row++) {
    for (
      let column = Math.max(Math.ceil(x - reach), 0);
      column < Math.min(x + reach, width);
      column++
    ) {
      const closeness = Math.max(1 - ((column - x) ** 2 + (row - y) ** 2) / reach ** 2, 0);
      const at = row * width + column;
      values[at] = Math.max(values[at], depth * closeness * closeness * closeness);
    }
  }
}
