import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { GreyImage, Sample } from '../../shared/capture.ts';
import type { Codec } from '../biometrics/image/codec.ts';
import { decodeSample, type Offered } from '../biometrics/image/sample.ts';

let codec: Promise<Codec> | undefined;

/** ImageMagick takes a tenth of a second to start, so a thread loads it when first needed. */
export function loadCodec(): Promise<Codec> {
  codec ??= Promise.all([
    import('../biometrics/image/codec.ts'),
    readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
  ]).then(([{ createCodec }, wasm]) => createCodec(wasm));
  return codec;
}

/** Decodes a sample that is this thread's own copy, and wipes it. */
export async function readSample(sample: Sample, offered: Offered): Promise<GreyImage> {
  try {
    return await decodeSample(sample, offered, loadCodec);
  } finally {
    ('image' in sample ? sample.image.pixels : sample.encoded).fill(0);
  }
}
