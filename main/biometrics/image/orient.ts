import type { GreyImage, Sample } from '../../../shared/capture.ts';

/** Mirrors left to right, and then turns clockwise. The image given is used up. */
export function orient(image: GreyImage, orientation: Sample['orientation']): GreyImage {
  const { width, height, pixels } = image;
  const { turn = 0, mirrored = false } = orientation ?? {};
  for (let start = 0; mirrored && start < pixels.length; start += width) {
    pixels.subarray(start, start + width).reverse();
  }
  if (turn >= 180) pixels.reverse();
  if (turn % 180 === 0) return image;

  const turned = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned[x * height + height - 1 - y] = pixels[y * width + x];
  }
  pixels.fill(0);
  return { width: height, height: width, pixels: turned };
}
