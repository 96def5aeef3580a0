import seedrandom from 'seedrandom';
import { irisPipeline } from '../../../main/biometrics/iris/pipeline.ts';
import type { IrisCode } from '../../../main/biometrics/iris/iris-code.ts';
import { blur, sampleColumns, type Segment } from '../../../main/biometrics/iris/plane.ts';
import {
  impostorModel,
  verificationThreshold,
  DEFAULT_FALSE_MATCH_RATE,
} from '../../../main/biometrics/decision/index.ts';
import { paddedIfo } from '../../../main/biometrics/protection/ifo/padded-ifo.ts';
import type { GreyImage } from '../../../shared/capture.ts';
import { range, tokenOf } from '../protection/ifo/oracle.ts';

export { range };
export const { extract } = irisPipeline;
export const hasher = paddedIfo.expand(tokenOf(1));
export const THRESHOLD = verificationThreshold(impostorModel('iris'), DEFAULT_FALSE_MATCH_RATE);

/** The code of a capture that must pass the gate. */
export function codeOf(image: GreyImage) {
  const { features, quality } = extract(image);
  if (!features || quality.retake) throw new Error(`Refused: ${JSON.stringify(quality)}`);
  return features;
}

export function score(probe: IrisCode, reference: IrisCode) {
  return hasher.compare(hasher.probe(probe), [hasher.protect(reference)])[0];
}

function imageOf(width: number, height: number, greys: ArrayLike<number>): GreyImage {
  return { width, height, pixels: new Uint8Array(new Uint8ClampedArray(greys).buffer) };
}

export function painted(width: number, height: number, greyAt: (x: number, y: number) => number) {
  const greys = new Float32Array(width * height);
  return imageOf(
    width,
    height,
    greys.map((_, at) => greyAt(at % width, Math.floor(at / width))),
  );
}

export function retouched(
  { width, height, pixels }: GreyImage,
  change: (grey: number, x: number, y: number) => number,
) {
  return painted(width, height, (x, y) => change(pixels[y * width + x], x, y));
}

export function noise(seed: number, width = 320, height = 280) {
  const random = seedrandom.alea(String(seed));
  return painted(width, height, () => 255 * random());
}

export function blurred({ width, height, pixels }: GreyImage, across: number, down = across) {
  return imageOf(
    width,
    height,
    blur({ width, height, values: Float32Array.from(pixels) }, across, down).values,
  );
}

/** The same scene through another frame, enlarged and turned about its middle. */
export function reframed(
  image: GreyImage,
  {
    zoom = 1,
    degrees = 0,
    width = Math.round(image.width * zoom),
    height = Math.round(image.height * zoom),
  }: Partial<Record<'zoom' | 'degrees' | 'width' | 'height', number>>,
) {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((degrees * Math.PI) / 180) / zoom);
  const source = (x: number, y: number): [number, number] => [
    image.width / 2 + cos * (x - width / 2) + sin * (y - height / 2),
    image.height / 2 - sin * (x - width / 2) + cos * (y - height / 2),
  ];
  const columns = range(width).map((x): Segment => [source(x, 0), source(x, height - 1)]);
  return imageOf(width, height, sampleColumns(image, columns, height).values);
}
