// PNG files that ImageMagick would not write.
import { crc32, deflateSync } from 'node:zlib';

export function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUint32BE(data.length);
  bytes.writeUint32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

export function greyPng({ width, height, depth }, rows, extraChunks = []) {
  const header = Buffer.alloc(13);
  header.writeUint32BE(width, 0);
  header.writeUint32BE(height, 4);
  header[8] = depth;
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...extraChunks,
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
