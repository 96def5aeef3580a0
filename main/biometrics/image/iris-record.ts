import { VeilmarkError } from '../../../shared/errors.ts';

/** One image of an ISO/IEC 19794-6:2011 record. */
export interface IrisRepresentation {
  eye: 'left-eye' | 'right-eye' | null;
  /** Bare grey pixels, where the others are image files. */
  raw: boolean;
  flippedAcross: boolean;
  flippedDown: boolean;
  width: number;
  height: number;
  bitDepth: number;
  image: Uint8Array;
}

const GENERAL_HEADER_BYTES = 16;
const QUALITY_COUNT_AT = 18;
const QUALITY_BLOCK_BYTES = 5;
/** From the end of the quality blocks to the image. */
const IMAGE_HEADER_BYTES = 33;
const EYES = [null, 'right-eye', 'left-eye'] as const;
const RAW_GREY = 2;
const FLIPPED = 2;

const text = (file: Uint8Array, at: number): string =>
  String.fromCharCode(...file.subarray(at, at + 4));

export function isIrisRecord(file: Uint8Array): boolean {
  return text(file, 0) === 'IIR\0';
}

export function parseIrisRecord(file: Uint8Array): IrisRepresentation[] {
  if (text(file, 4) === '010\0') throw new VeilmarkError('iris-record-2005');
  const record = Buffer.from(file.buffer, file.byteOffset, file.length);
  expect(text(file, 4) === '020\0' && record.length >= GENERAL_HEADER_BYTES);
  expect(record.readUint32BE(8) <= record.length);
  const count = record.readUint16BE(12);
  expect(count > 0);

  let rest = record.subarray(GENERAL_HEADER_BYTES);
  return Array.from({ length: count }, () => {
    expect(rest.length > QUALITY_COUNT_AT && rest.readUint32BE(0) <= rest.length);
    const representation = rest.subarray(0, rest.readUint32BE(0));
    rest = rest.subarray(representation.length);
    return parseRepresentation(representation);
  });
}

function parseRepresentation(representation: Buffer): IrisRepresentation {
  expect(representation.length > QUALITY_COUNT_AT);
  const qualityBytes = representation[QUALITY_COUNT_AT] * QUALITY_BLOCK_BYTES;
  const header = representation.subarray(QUALITY_COUNT_AT + 1 + qualityBytes);
  expect(header.length > IMAGE_HEADER_BYTES && header[2] < EYES.length);
  const imageBytes = header.readUint32BE(29);
  expect(IMAGE_HEADER_BYTES + imageBytes <= header.length);
  return {
    eye: EYES[header[2]],
    raw: header[4] === RAW_GREY,
    flippedAcross: (header[5] & 3) === FLIPPED,
    flippedDown: ((header[5] >> 2) & 3) === FLIPPED,
    width: header.readUint16BE(6),
    height: header.readUint16BE(8),
    bitDepth: header[10],
    image: header.subarray(IMAGE_HEADER_BYTES, IMAGE_HEADER_BYTES + imageBytes),
  };
}

function expect(sound: boolean): void {
  if (!sound) throw new VeilmarkError('iris-record-damaged');
}
