import { VeilmarkError } from '../../../shared/errors.ts';

const MAX_PART_HEADER = 1024;
const MAX_PART_BYTES = 4 << 20;
const PART_HEADER = /content-length: *(\d+)\r?\n(?:[^\r\n]+\r?\n)*\r?\n/i;

/** The parts of an M-JPEG stream, by their lengths: services do not keep to their own boundary. */
export async function* previewParts(chunks: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  let header = '';
  let part: Uint8Array | null = null;
  let filled = 0;
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      if (part) {
        const copied = chunk.copy(part, filled);
        chunk = chunk.subarray(copied);
        filled += copied;
        if (filled === part.length) {
          yield part;
          [header, part, filled] = ['', null, 0];
        }
        continue;
      }
      const seen = header.length;
      header += chunk.toString('latin1', 0, MAX_PART_HEADER - seen);
      const match = PART_HEADER.exec(header);
      if (!match && header.length < MAX_PART_HEADER) break;
      if (!match || Number(match[1]) > MAX_PART_BYTES) throw new VeilmarkError('sensor-protocol');
      part = new Uint8Array(Number(match[1]));
      chunk = chunk.subarray(match.index + match[0].length - seen);
    }
  }
}
