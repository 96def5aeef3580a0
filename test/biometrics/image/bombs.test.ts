import { deflateSync } from 'node:zlib';
import { ImageMagick, MagickFormat } from '@imagemagick/magick-wasm';
import { expect, test } from 'vitest';
import { decodeSample } from '../../../main/biometrics/image/sample.ts';
import { loadCodec } from '../../../main/workers/read-sample.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { chunk, greyPng } from './png.ts';

const { encodePng } = await loadCodec();
const decode = (encoded) => decodeSample({ encoded }, { modality: 'iris' }, loadCodec);

const png = (side, data, extraChunks = []) =>
  greyPng({ width: side, height: side, depth: 8 }, data, extraChunks);

/** A small sound file, whose header `edit` then falsifies. */
function claiming(format, edit) {
  const small = { width: 64, height: 64, pixels: new Uint8Array(64 * 64).map((_, at) => at) };
  const file = ImageMagick.read(encodePng(small), (image) => {
    image.settings.setDefine('tiff:tile-geometry', '32x32');
    return image.write(format, (bytes) => Buffer.from(bytes));
  });
  edit(file);
  return file;
}

const bmp = (side) =>
  claiming(MagickFormat.Bmp3, (file) => [18, 22].map((at) => file.writeInt32LE(side, at)));
const jpeg = (side) =>
  claiming(MagickFormat.Jpeg, (file) =>
    [5, 7].map((at) => file.writeUint16BE(side, file.indexOf('ffc0', 'hex') + at)),
  );
const tiledJpeg2000 = (side) =>
  claiming(MagickFormat.J2k, (file) => [8, 12].map((at) => file.writeUint32BE(side, at)));
const tiff = (tags, side) =>
  claiming(MagickFormat.Tiff, (file) => {
    const directory = file.readUint32LE(4);
    for (let entry = 0; entry < file.readUint16LE(directory); entry++) {
      const at = directory + 2 + 12 * entry;
      if (tags.includes(file.readUint16LE(at))) file.writeUint16LE(side, at + 8);
    }
  });

/** The most memory that this process has ever held. A bomb that went off would raise it. */
const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

test.each([
  [
    'a huge file',
    'image-file-too-large',
    () => new Uint8Array(LIMITS.imageMegabytes * 2 ** 20 + 1),
  ],
  ['a PNG just past the limit', 'image-too-large', () => png(8000, Buffer.alloc(2 ** 20))],
  ['a vast PNG', 'image-too-large', () => png(200_000, Buffer.alloc(2 ** 20))],
  ['a PNG with far more data than pixels', 'image-damaged', () => png(8, Buffer.alloc(2 ** 25))],
  ['a vast BMP', 'image-too-large', () => bmp(30_000)],
  ['a vast JPEG', 'image-too-large', () => jpeg(60_000)],
  ['a vast JPEG 2000', 'image-too-large', () => tiledJpeg2000(16_000)],
  ['a JPEG 2000 of countless tiles', 'image-damaged', () => tiledJpeg2000(7200)],
  ['a vast TIFF', 'image-too-large', () => tiff([256, 257], 30_000)],
  ['a small TIFF with a vast tile', 'image-damaged', () => tiff([322, 323], 32_000)],
])('%s is refused as %s, in little memory', async (_, code, make) => {
  const file = make();
  const before = peakMegabytes();
  await expect(decode(file)).rejects.toMatchObject({ code });
  expect(peakMegabytes() - before).toBeLessThan(80);
});

test('a gigabyte of packed text in a PNG is passed over', async () => {
  const text = Buffer.concat([Buffer.from('note\0\0'), deflateSync(Buffer.alloc(2 ** 20, 'a'))]);
  const file = png(8, Buffer.alloc(72), Array(900).fill(chunk('zTXt', text)));
  const before = peakMegabytes();
  expect(await decode(file)).toMatchObject({ width: 8, height: 8 });
  expect(peakMegabytes() - before).toBeLessThan(80);
});

test('a PNG that packs badly is read whole, and refused when cut short', async () => {
  const pixels = crypto.getRandomValues(new Uint8Array(256 * 256));
  const file = encodePng({ width: 256, height: 256, pixels });
  expect(Buffer.compare((await decode(file)).pixels, pixels)).toBe(0);
  const cut = file.subarray(0, file.length - 100);
  await expect(decode(cut)).rejects.toMatchObject({ code: 'image-damaged' });
});
