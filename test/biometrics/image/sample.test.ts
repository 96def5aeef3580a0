import {
  AlphaAction,
  ColorSpace,
  ColorType,
  FilterType,
  ImageMagick,
  Interlace,
  MagickFormat,
  Orientation,
} from '@imagemagick/magick-wasm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeSample } from '../../../main/biometrics/image/sample.ts';
import { CURRENT } from '../../../main/biometrics/modalities.ts';
import { drawCapture } from '../../../main/biometrics/synthetic/draw.ts';
import { loadCodec } from '../../../main/workers/read-sample.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { greyPng } from './png.ts';

const { encodePng } = await loadCodec();
const decode = (encoded) => decodeSample({ encoded }, { modality: 'iris' }, loadCodec);

const [width, height] = [160, 120];
const pixels = new Uint8Array(width * height).map(
  (_, at) => 40 + (at % width) + 30 * Math.sin(at / width / 9),
);
const clean = { width, height, pixels };

function saved(format, change = (image) => image) {
  return ImageMagick.read(encodePng(clean), (image) => {
    change(image);
    return image.write(format, (file) => file.slice());
  });
}

function meanError(image) {
  expect([image.width, image.height]).toEqual([width, height]);
  return (
    pixels.reduce((sum, value, at) => sum + Math.abs(value - image.pixels[at]), 0) / pixels.length
  );
}

const colour = (image) => (image.settings.colorType = ColorType.TrueColor);

test.each([
  ['grey PNG', MagickFormat.Png],
  ['colour PNG', MagickFormat.Png24],
  ['palette PNG', MagickFormat.Png8],
  ['16-bit PNG', MagickFormat.Png48],
  ['PNG with alpha', MagickFormat.Png32, (image) => image.alpha(AlphaAction.Opaque)],
  [
    'grey PNG with alpha',
    MagickFormat.Png,
    (image) => image.settings.setDefine('png:color-type', '4'),
  ],
  ['interlaced PNG', MagickFormat.Png, (image) => (image.settings.interlace = Interlace.Png)],
  ['BMP', MagickFormat.Bmp3],
  ['colour BMP', MagickFormat.Bmp, colour],
  ['TIFF', MagickFormat.Tiff],
  ['16-bit TIFF', MagickFormat.Tiff, (image) => (image.depth = 16)],
  ['JPEG 2000', MagickFormat.Jp2, (image) => (image.quality = 100)],
])('a %s gives the clean pixels', async (_, format, change) => {
  expect(meanError(await decode(saved(format, change)))).toBe(0);
});

test.each([
  ['grey', undefined],
  ['colour', colour],
  ['CMYK', (image) => (image.colorSpace = ColorSpace.CMYK)],
])('a %s JPEG gives nearly the clean pixels', async (_, change) => {
  expect(meanError(await decode(saved(MagickFormat.Jpeg, change)))).toBeLessThan(1);
});

test('a 16-bit grey PNG gives the clean pixels', async () => {
  const rows = [...pixels].flatMap((grey, at) => (at % width ? [grey, grey] : [0, grey, grey]));
  const file = greyPng({ width, height, depth: 16 }, Uint8Array.from(rows));
  expect(meanError(await decode(file))).toBe(0);
});

test('a BMP with padding at its end is read', async () => {
  const padded = Buffer.concat([saved(MagickFormat.Bmp3), Buffer.alloc(2)]);
  expect(meanError(await decode(padded))).toBe(0);
});

function taggedAsOnItsSide(jpeg) {
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)]);
}

test('a JPEG with an EXIF rotation comes out upright', async () => {
  const file = taggedAsOnItsSide(saved(MagickFormat.Jpeg, (image) => image.rotate(-90)));
  expect(meanError(await decode(file))).toBeLessThan(1);
});

test.each(['iris', 'vein'])(
  'an image of the %s at a phone’s resolution and rotation gives the clean file’s features',
  async (modality) => {
    const original = drawCapture(modality, 1, 0);
    const photograph = ImageMagick.read(encodePng(original), (image) => {
      image.rotate(-90);
      image.resize(4032, 4032, FilterType.Triangle);
      return image.write(MagickFormat.Jpeg, taggedAsOnItsSide);
    });
    const { pipeline } = CURRENT[modality];
    const { features, quality } = pipeline.extract(await decode(photograph));
    const [resized, recaptured] = [
      features,
      pipeline.extract(drawCapture(modality, 1, 1)).features,
    ].map((probe) => pipeline.comparePlain(probe, [pipeline.extract(original).features])[0]);
    expect(quality.retake).toBeFalsy();
    expect(resized).toBeGreaterThanOrEqual(recaptured - 0.01);
  },
);

test('a TIFF with an orientation tag comes out upright', async () => {
  const file = saved(MagickFormat.Tiff, (image) => {
    image.rotate(180);
    image.orientation = Orientation.BottomRight;
  });
  expect(meanError(await decode(file))).toBe(0);
});

test('a large photograph or frame is shrunk, and keeps its brightness', async () => {
  const large = { width: 2600, height: 1950, pixels: new Uint8Array(2600 * 1950).fill(90) };
  const png = encodePng(large);
  const jpeg = ImageMagick.read(png, (image) =>
    image.write(MagickFormat.Jpeg, (file) => file.slice()),
  );
  for (const sample of [{ image: large }, { encoded: png }, { encoded: jpeg }]) {
    const image = await decodeSample(sample, { modality: 'iris' }, loadCodec);
    expect([image.width, image.height, ...new Set(image.pixels)]).toEqual([866, 650, 90]);
  }
});

const half = (file) => file.subarray(0, file.length / 2);

test.each([
  ['an empty file', 'image-empty', () => new Uint8Array()],
  ['text', 'image-format', () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['a GIF', 'image-format', () => saved(MagickFormat.Gif)],
  ['half a JPEG', 'image-damaged', () => half(saved(MagickFormat.Jpeg))],
  ['half a PNG', 'image-damaged', () => half(saved(MagickFormat.Png))],
  ['half a BMP', 'image-damaged', () => half(saved(MagickFormat.Bmp3))],
  ['half a TIFF', 'image-damaged', () => half(saved(MagickFormat.Tiff))],
  ['half a JPEG 2000', 'image-damaged', () => half(saved(MagickFormat.Jp2))],
])('%s is refused as %s', async (_, code, file) => {
  await expect(decode(file())).rejects.toMatchObject({ code });
});

test('a frame whose pixels do not fill it is refused', async () => {
  const image = { ...clean, pixels: pixels.subarray(1) };
  await expect(decodeSample({ image }, { modality: 'vein' }, loadCodec)).rejects.toMatchObject({
    code: 'image-damaged',
  });
});

test('a corrupted file gives an image or a named error, and the next file still decodes', async () => {
  const files = ['Png', 'Jpeg', 'Bmp3', 'Tiff'].map((format) => saved(MagickFormat[format]));
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), edits, async (original, changes) => {
      const file = original.slice();
      for (const [at, value] of changes) file[at] = value;
      await decode(file).then(
        (image) => expect(image.pixels).toHaveLength(image.width * image.height),
        (error) => expect(error).toBeInstanceOf(VeilmarkError),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(meanError(await decode(files[0]))).toBe(0);
});

test.each([
  [90, false, 2, [4, 1, 5, 2, 6, 3]],
  [180, false, 3, [6, 5, 4, 3, 2, 1]],
  [270, false, 2, [3, 6, 2, 5, 1, 4]],
  [0, true, 3, [3, 2, 1, 6, 5, 4]],
  [90, true, 2, [6, 3, 5, 2, 4, 1]],
])(
  'a sensor’s mounting (turn %i, mirrored %s) is applied',
  async (turn, mirrored, across, expected) => {
    const image = { width: 3, height: 2, pixels: Uint8Array.of(1, 2, 3, 4, 5, 6) };
    for (const sample of [{ image }, { encoded: encodePng(image) }]) {
      const turned = await decodeSample(
        { ...sample, orientation: { turn, mirrored } },
        { modality: 'iris' },
        loadCodec,
      );
      expect([turned.width, [...turned.pixels]]).toEqual([across, expected]);
    }
  },
);
