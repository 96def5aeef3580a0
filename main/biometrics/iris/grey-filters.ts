import type { GreyImage } from '../../../shared/capture.ts';
import {
  type IrisKernel,
  loadImage,
  readImage,
  roomFor,
  type Size,
  withKernel,
} from './iris-kernel.ts';

/** The range of greys is read from every so many pixels, less this share at each end. */
const GREY_STEP = 3;
const STRAY = 0.0002;

/** Averages square blocks of pixels, dropping any that the edge cuts. */
export function shrink(image: GreyImage, factor: number): GreyImage {
  if (factor === 1) return image;
  const width = Math.floor(image.width / factor);
  const height = Math.floor(image.height / factor);
  return withKernel((kernel) => {
    const source = loadImage(kernel, image);
    const sums = roomFor(kernel, image.width * 4);
    const target = kernel.reserve(width * height);
    kernel.exports.shrink(source, image.width, factor, sums, target, width, height);
    return readImage(kernel, target, { width, height });
  });
}

type Tone = 'dark' | 'bright';

/** For each tone in turn, gives every pixel the darkest or brightest grey within `reach`, in a square. */
export function spreadInPlace(
  kernel: IrisKernel,
  address: number,
  { width, height }: Size,
  reach: number,
  ...tones: Tone[]
): void {
  const padded = roomFor(kernel, (width + 2 * reach) * (height + 2 * reach));
  for (const tone of tones) {
    kernel.exports.spread(address, width, height, reach, tone === 'dark' ? 0 : 255, padded);
  }
}

function spread(image: GreyImage, reach: number, ...tones: Tone[]): GreyImage {
  return withKernel((kernel) => {
    const address = loadImage(kernel, image);
    spreadInPlace(kernel, address, image, reach, ...tones);
    return readImage(kernel, address, image);
  });
}

/** A grey opening: bright details narrower than twice `reach` go. */
export function withoutBrightSpots(image: GreyImage, reach: number): GreyImage {
  return spread(image, reach, 'dark', 'bright');
}

/** A grey closing: dark details narrower than twice `reach` go. */
export function withoutDarkLines(image: GreyImage, reach: number): GreyImage {
  return spread(image, reach, 'bright', 'dark');
}

/** A closing, then an opening. */
export function withoutDetail(image: GreyImage, reach: number): GreyImage {
  return spread(image, reach, 'bright', 'dark', 'dark', 'bright');
}

/** Replaces each grey by its entry in a table of 256. */
export function lookUp(image: GreyImage, table: Uint8ClampedArray): GreyImage {
  return withKernel((kernel) => {
    const address = loadImage(kernel, image);
    kernel.exports.lookUp(address, image.pixels.length, kernel.load(table));
    return readImage(kernel, address, image);
  });
}

/** The darkest and the brightest grey, leaving out stray pixels. */
export function greyRange({ pixels }: GreyImage): { black: number; white: number } {
  const counts = new Uint32Array(256);
  for (let at = 0; at < pixels.length; at += GREY_STEP) counts[pixels[at]]++;
  // Pure black is often padding, which says nothing of the sensor's black.
  counts[0] = 0;
  const stray = (STRAY * pixels.length) / GREY_STEP;
  let [black, white] = [0, 255];
  for (let seen = counts[0]; seen <= stray && black < 255;) seen += counts[++black];
  for (let seen = counts[255]; seen <= stray && white > black;) seen += counts[--white];
  return { black, white };
}

/** Maps `black` to 0 and `white` to 255, so that later stages meet every sensor alike. */
export function stretch(image: GreyImage, black: number, white: number): GreyImage {
  const greys = new Uint8ClampedArray(256).map(
    (_, grey) => (255 * (grey - black)) / (white - black),
  );
  return lookUp(image, greys);
}
