import { randomUUID } from 'node:crypto';
import { drawSite, withNoise } from '../../../main/sensors/simulated.ts';
import { loadCodec } from '../../../main/workers/read-sample.ts';
import type { GreyImage } from '../../../shared/capture.ts';
import type { Site } from '../../../shared/sites.ts';

/** What stands before an emulated sensor: a picture for each frame, or null for nobody. */
export type Scene = () => GreyImage | null;

export const nobody: Scene = () => null;

/** Someone who presents for a number of frames, withdraws for one, and presents afresh. */
export function presenting(subject: string, site: Site, frames = 12): Scene {
  let count = 0;
  let image;
  return () => {
    const step = count++ % (frames + 1);
    if (step === 0) image = drawSite(subject, site, randomUUID());
    return step === frames ? null : withNoise(image);
  };
}

/** Enlarges by a whole factor to fill a sensor's frame, and carries the edges out to its sides. */
export function framed(image: GreyImage | null, width: number, height: number): GreyImage {
  const pixels = new Uint8Array(width * height);
  if (!image) return { width, height, pixels };
  const factor = Math.max(1, Math.floor(Math.min(width / image.width, height / image.height)));
  const source = (at, side, from) =>
    Math.min(Math.max(Math.floor((at - side / 2) / factor + from / 2), 0), from - 1);
  const columns = Int32Array.from({ length: width }, (_, x) => source(x, width, image.width));
  for (let y = 0; y < height; y++) {
    const row = source(y, height, image.height) * image.width;
    for (let x = 0; x < width; x++) pixels[y * width + x] = image.pixels[row + columns[x]];
  }
  return { width, height, pixels };
}

/** JPEGs use the standard Huffman tables, so that a camera may leave them out. */
export async function encode({ width, height, pixels }: GreyImage, format: 'JPEG' | 'JP2') {
  await loadCodec();
  const { ImageMagick, MagickReadSettings } = await import('@imagemagick/magick-wasm');
  const settings = new MagickReadSettings({ format: 'GRAY', width, height, depth: 8 });
  return ImageMagick.read(pixels, settings, (image) => {
    image.settings.setDefine('jpeg:optimize-coding', 'false');
    return image.write(format, (file) => Buffer.from(file));
  });
}
