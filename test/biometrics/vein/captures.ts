import seedrandom from 'seedrandom';
import { blur } from '../../../main/biometrics/iris/plane.ts';
import {
  DEFAULT_FALSE_MATCH_RATE,
  impostorModel,
  verificationThreshold,
} from '../../../main/biometrics/decision/index.ts';
import { grpDhi } from '../../../main/biometrics/protection/dhi/grp-dhi.ts';
import type { Token } from '../../../main/biometrics/types.ts';
import { veinPipeline } from '../../../main/biometrics/vein/pipeline.ts';
import type { VeinFeatures } from '../../../main/biometrics/vein/vein-features.ts';
import type { GreyImage } from '../../../shared/capture.ts';

export const hasher = grpDhi.expand(new Uint8Array(32).fill(1) as Token);
export const THRESHOLD = verificationThreshold(impostorModel('vein'), DEFAULT_FALSE_MATCH_RATE);
/** A finger that lies straight and central. */
export const STILL = { roll: 0, shift: 0, offset: 0, tilt: 0, exposure: 1 };

export const featuresOf = (image: GreyImage) => veinPipeline.extract(image).features!;
export const retakeOf = (image: GreyImage) => veinPipeline.extract(image).quality.retake;
export const score = (probe: VeinFeatures, reference: VeinFeatures) =>
  hasher.compare(hasher.probe(probe), [hasher.protect(reference)])[0];

export function paint(width: number, height: number, grey: (x: number, y: number) => number) {
  const greys = new Uint8ClampedArray(width * height).map((_, at) =>
    grey(at % width, Math.floor(at / width)),
  );
  return { width, height, pixels: new Uint8Array(greys.buffer) };
}

export const greyAt = ({ width, pixels }: GreyImage, x: number, y: number) =>
  pixels[Math.floor(y) * width + Math.floor(x)];

export const crop = (image: GreyImage, left: number, top: number, width: number, height: number) =>
  paint(width, height, (x, y) => greyAt(image, left + x, top + y));

export const resize = (image: GreyImage, width: number, height: number) =>
  paint(width, height, (x, y) =>
    greyAt(image, ((x + 0.5) * image.width) / width, ((y + 0.5) * image.height) / height),
  );

/** A quarter turn anticlockwise. */
export const standUp = (image: GreyImage) =>
  paint(image.height, image.width, (x, y) => greyAt(image, image.width - 1 - y, x));

export function defocus({ width, height, pixels }: GreyImage, sigma: number) {
  const { values } = blur({ width, height, values: Float32Array.from(pixels) }, sigma, sigma);
  return paint(width, height, (x, y) => values[y * width + x]);
}

export function withNoise(image: GreyImage, reach: number, seed = 0) {
  const random = seedrandom.alea(`noise ${seed}`);
  return paint(
    image.width,
    image.height,
    (x, y) => greyAt(image, x, y) + reach * (2 * random() - 1),
  );
}
