import type { Sample } from '../../../shared/capture.ts';
import { wholeJpeg } from '../jpeg.ts';
import type { Frame } from '../sensor.ts';
import type { VideoMode } from './descriptors.ts';

const FRAME_ID = 0x01;
const END_OF_FRAME = 0x02;
const ERROR = 0x40;

/** Worked out from the picture's size, since the sizes that cameras announce are often wrong. */
export function frameCapacity({ layout, width, height }: VideoMode): number {
  return width * height * (layout === 'jpeg' ? 3 : layout.bytesPerPixel);
}

function toSample(bytes: Buffer, mode: VideoMode): Sample | null {
  const { layout, width, height } = mode;
  if (layout === 'jpeg') {
    const encoded = wholeJpeg(bytes);
    return encoded && { encoded };
  }
  if (bytes.length !== frameCapacity(mode)) return null;
  const pixels = new Uint8Array(width * height);
  if (layout.bytesPerPixel === 1) pixels.set(bytes);
  else {
    for (let index = 0; index < pixels.length; index++) {
      pixels[index] = (bytes[2 * index] | (bytes[2 * index + 1] << 8)) >> layout.shift;
    }
  }
  return { image: { width, height, pixels } };
}

/** Joins payloads into frames, in one buffer that never grows. */
export class FrameAssembler {
  readonly #mode: VideoMode;
  readonly #deliver: (frame: Frame) => void;
  readonly #buffer: Buffer;
  #length = 0;
  #frameId = 0;
  #damaged = false;

  constructor(mode: VideoMode, deliver: (frame: Frame) => void) {
    this.#mode = mode;
    this.#deliver = deliver;
    this.#buffer = Buffer.alloc(frameCapacity(mode));
  }

  push(payload: Buffer): void {
    const [headerLength = 0, flags] = payload;
    if (headerLength < 2 || headerLength > payload.length) return;

    // Some cameras never flip the frame ID and some never mark the end, so either ends a frame.
    if ((flags & FRAME_ID) !== this.#frameId) this.#finish();
    this.#frameId = flags & FRAME_ID;

    const copied = payload.copy(this.#buffer, this.#length, headerLength);
    this.#length += copied;
    if (flags & ERROR || copied < payload.length - headerLength) this.#damaged = true;
    if (flags & END_OF_FRAME) this.#finish();
  }

  #finish(): void {
    if (this.#length > 0) {
      const bytes = this.#buffer.subarray(0, this.#length);
      const sample = this.#damaged ? null : toSample(bytes, this.#mode);
      this.#deliver(sample ? { kind: 'video', sample } : { kind: 'damaged' });
    }
    this.#length = 0;
    this.#damaged = false;
  }
}
