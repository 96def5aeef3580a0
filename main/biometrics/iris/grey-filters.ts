import type { GreyImage } from '../../../shared/capture.ts';
import { OVERRUN_BYTES, withKernel } from './iris-kernel.ts';

/** Averages square blocks of pixels, dropping any that the edge cuts. */
export function shrink(image: GreyImage, factor: number): GreyImage {
  if (factor === 1) return image;
  const width = Math.floor(image.width / factor);
  const height = Math.floor(image.height / factor);
  return withKernel((kernel) => {
    const source = kernel.load(image.pixels);
    const sums = kernel.reserve(image.width * 4 + OVERRUN_BYTES);
    const target = kernel.reserve(width * height);
    kernel.exports.shrink(source, image.width, factor, sums, target, width, height);
    return { width, height, pixels: new Uint8Array(kernel.buffer, target, width * height).slice() };
  });
}

/** The darkest or brightest pixel within `reach` of each, in a square. */
export function spread(image: GreyImage, reach: number, tone: 'dark' | 'bright'): GreyImage {
  const { width, height } = image;
  const stride = width + 2 * reach;
  const size = stride * (height + 2 * reach);
  const greatest = Number(tone === 'bright');
  return withKernel((kernel) => {
    const address = kernel.reserve(size + 2 * reach + OVERRUN_BYTES);
    const padded = new Uint8Array(kernel.buffer, address, size).fill(greatest ? 0 : 255);
    for (let y = 0; y < height; y++) {
      padded.set(image.pixels.subarray(y * width, (y + 1) * width), (y + reach) * stride + reach);
    }
    kernel.exports.extreme(address, size, 1, 2 * reach + 1, greatest);
    kernel.exports.extreme(address, stride * height, stride, 2 * reach + 1, greatest);
    for (let y = 1; y < height; y++) padded.copyWithin(y * width, y * stride, y * stride + width);
    return { width, height, pixels: padded.slice(0, width * height) };
  });
}

/** A grey opening: bright details narrower than twice `reach` go. */
export function withoutBrightSpots(image: GreyImage, reach: number): GreyImage {
  return spread(spread(image, reach, 'dark'), reach, 'bright');
}

/** A grey closing: dark details narrower than twice `reach` go. */
export function withoutDarkLines(image: GreyImage, reach: number): GreyImage {
  return spread(spread(image, reach, 'bright'), reach, 'dark');
}

/** The darkest and the brightest grey, leaving out stray pixels. */
export function greyRange({ pixels }: GreyImage): { black: number; white: number } {
  const counts = new Uint32Array(256);
  for (let at = 0; at < pixels.length; at++) counts[pixels[at]]++;
  const stray = pixels.length / 5000;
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
  const pixels = new Uint8Array(image.pixels.length);
  for (let at = 0; at < pixels.length; at++) pixels[at] = greys[image.pixels[at]];
  return { ...image, pixels };
}
