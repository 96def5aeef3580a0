import type { GreyImage } from '../../../shared/capture.ts';

/** The size after dividing by the least whole factor that fits both sides within `maxSide`. */
export function shrunkSize(
  size: { width: number; height: number },
  maxSide: number,
): { width: number; height: number; factor: number } {
  const factor = Math.ceil(Math.max(size.width, size.height) / maxSide);
  const divide = (side: number): number => Math.max(Math.floor(side / factor), 1);
  return { width: divide(size.width), height: divide(size.height), factor };
}

/** A copy that fits within `maxSide`, each pixel the mean of a square. */
export function shrink(image: GreyImage, maxSide: number): GreyImage {
  const { width, height, factor } = shrunkSize(image, maxSide);
  if (factor === 1) return { width, height, pixels: new Uint8Array(image.pixels) };
  const [across, down] = [Math.min(factor, image.width), Math.min(factor, image.height)];
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let sum = 0;
      for (let row = y * factor; row < y * factor + down; row++) {
        const start = row * image.width + x * factor;
        for (let at = start; at < start + across; at++) sum += image.pixels[at];
      }
      pixels[y * width + x] = sum / (across * down) + 0.5;
    }
  }
  return { width, height, pixels };
}
