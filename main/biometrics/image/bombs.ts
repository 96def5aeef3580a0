// Two ways in which a small file costs ImageMagick minutes or gigabytes before it sees any size.
import { createInflate } from 'node:zlib';
import { VeilmarkError } from '../../../shared/errors.ts';
import { formatOf } from './formats.ts';
import { checkDimensions } from './limits.ts';

/** Sixteen-bit colour with alpha, and a filter byte in an image one pixel wide. */
const MOST_BYTES_PER_PIXEL = 9;
/** Deflate packs a thousand to one at best, so a smaller PNG does no harm. */
const HARMLESS_PNG_BYTES = 2 ** 16;
/** Each costs kilobytes. The largest image in colour tiles of 128 pixels has fewer. */
const MOST_TILE_COMPONENTS = 12_000;
const CODESTREAM_START = Buffer.from('ff4fff51', 'hex');
const SIZE_MARKER_BYTES = 42;

export async function refuseBomb(bytes: Uint8Array): Promise<void> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const format = formatOf(file);
  if (format === 'PNG' && file.length > HARMLESS_PNG_BYTES) await checkInflatedSize(file);
  if (format === 'JP2' || format === 'J2K') checkTileCount(file);
}

/** libpng inflates all of the data, however little of it the image needs. */
async function checkInflatedSize(png: Buffer): Promise<void> {
  const [width, height] = [png.readUint32BE(16), png.readUint32BE(20)];
  checkDimensions(width, height);
  const inflated = createInflate({ chunkSize: 2 ** 18 });
  for (let at = 8; at + 8 <= png.length; at += 12 + png.readUint32BE(at)) {
    const isData = png.toString('latin1', at + 4, at + 8) === 'IDAT';
    if (isData) inflated.write(png.subarray(at + 8, at + 8 + png.readUint32BE(at)));
  }
  let room = MOST_BYTES_PER_PIXEL * width * height;
  try {
    for await (const pixels of inflated.end() as AsyncIterable<Buffer>) {
      if ((room -= pixels.fill(0).length) < 0) throw new RangeError('More data than pixels');
    }
  } catch (cause) {
    throw new VeilmarkError('image-damaged', {}, { cause });
  }
}

/** OpenJPEG sets up every tile as it reads the header. */
function checkTileCount(file: Buffer): void {
  const start = file.indexOf(CODESTREAM_START);
  if (start < 0 || start + SIZE_MARKER_BYTES > file.length)
    throw new VeilmarkError('image-damaged');
  const [width, height, tileWidth, tileHeight] = [8, 12, 24, 28].map((at) =>
    file.readUint32BE(start + at),
  );
  checkDimensions(width, height);
  const tiles = Math.ceil(width / tileWidth) * Math.ceil(height / tileHeight);
  if (tiles * file.readUint16BE(start + 40) > MOST_TILE_COMPONENTS) {
    throw new VeilmarkError('image-damaged');
  }
}
