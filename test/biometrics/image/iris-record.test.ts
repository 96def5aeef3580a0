import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseIrisRecord } from '../../../main/biometrics/image/iris-record.ts';
import { decodeSample } from '../../../main/biometrics/image/sample.ts';
import { loadCodec } from '../../../main/workers/read-sample.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { irisRecord } from '../../support/iris-record.ts';

const { encodePng } = await loadCodec();
const decode = (encoded, site?, modality = 'iris') =>
  decodeSample({ encoded }, { modality, site }, loadCodec);
const pixelsOf = async (...args) => [...(await decode(...args)).pixels];

const pixels = Uint8Array.of(1, 2, 3, 4, 5, 6);
const raw = { format: 2, width: 3, height: 2, image: pixels };

test.each([
  ['raw pixels', raw],
  [
    '16-bit raw pixels',
    { ...raw, bitDepth: 16, image: Buffer.from('010102020303040405050606', 'hex') },
  ],
  ['a PNG', { image: encodePng({ width: 3, height: 2, pixels }) }],
  ['no quality block', { ...raw, qualityBlocks: 0 }],
  ['three quality blocks', { ...raw, qualityBlocks: 3 }],
])('a record with %s gives its image', async (_, fields) => {
  expect(await decode(irisRecord(fields), 'left-eye')).toEqual({ width: 3, height: 2, pixels });
});

test('an image recorded as flipped is turned back', async () => {
  expect(await pixelsOf(irisRecord({ ...raw, properties: 0b0110 }))).toEqual([3, 2, 1, 6, 5, 4]);
  expect(await pixelsOf(irisRecord({ ...raw, properties: 0b1001 }))).toEqual([4, 5, 6, 1, 2, 3]);
  expect(await pixelsOf(irisRecord({ ...raw, properties: 0b1010 }))).toEqual([6, 5, 4, 3, 2, 1]);
});

test('a record of both eyes gives the one asked for', async () => {
  const both = irisRecord(
    { ...raw, eye: 'right' },
    { ...raw, eye: 'left', image: pixels.toReversed() },
  );
  expect(await pixelsOf(both, 'right-eye')).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await pixelsOf(both, 'left-eye')).toEqual([6, 5, 4, 3, 2, 1]);
});

test('a record of the other eye, or offered as a finger, is refused', async () => {
  const right = irisRecord({ ...raw, eye: 'right' });
  await expect(decode(right, 'left-eye')).rejects.toThrow('labelled as the right eye');
  await expect(decode(right, 'left-index', 'vein')).rejects.toMatchObject({
    code: 'iris-record-as-finger',
  });
});

test('the older layout is refused by name', async () => {
  await expect(decode(Buffer.from('IIR\x00010\x00'))).rejects.toThrow('19794-6:2005');
});

test('a record cut short anywhere is refused', async () => {
  const record = irisRecord(raw);
  for (let length = 4; length < record.length; length++) {
    await expect(decode(record.subarray(0, length))).rejects.toMatchObject({
      code: 'iris-record-damaged',
    });
  }
});

test('a corrupted record gives an image or a named error', async () => {
  const record = irisRecord(raw, raw);
  const edits = fc.array(fc.tuple(fc.nat(record.length - 1), fc.nat(255)), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const file = Buffer.from(record);
      for (const [at, value] of changes) file[at] = value;
      await decode(file).then(
        (image) => expect(image.pixels).toHaveLength(image.width * image.height),
        (error) => expect(error).toBeInstanceOf(VeilmarkError),
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

// The folder holds test records from MOSIP's mock services and bio-utils (MPL 2.0).
const samples = process.env.VEILMARK_ISO_SAMPLES;

describe.skipIf(!samples)('MOSIP’s sample records', () => {
  const read = (name) => readFileSync(join(samples, `${name}.iso`));

  test.each([
    ['mock-auth-left', 'left-eye', 391, 293, 7010, 110.3],
    ['mock-auth-unknown', null, 401, 301, 7676, 114.62],
    ['mock-registration-left', 'left-eye', 417, 313, 55362, 171.66],
    ['mock-registration-right', 'right-eye', 423, 317, 51875, 169.85],
    ['bioutils-registration-right', 'right-eye', 380, 284, 44105, 128.17],
  ])('%s parses to its known values', async (name, eye, width, height, length, meanGrey) => {
    expect(parseIrisRecord(read(name))).toMatchObject([
      { eye, width, height, bitDepth: 8, image: { length } },
    ]);
    const image = await decode(read(name));
    expect(image).toMatchObject({ width, height });
    expect(image.pixels.reduce((sum, grey) => sum + grey) / (width * height)).toBeCloseTo(
      meanGrey,
      0,
    );
  });

  test('the version 010 record is refused by name', async () => {
    await expect(decode(read('bioutils-version-010'))).rejects.toMatchObject({
      code: 'iris-record-2005',
    });
  });
});
