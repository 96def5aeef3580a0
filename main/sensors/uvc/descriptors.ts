import { VeilmarkError } from '../../../shared/errors.ts';

/** Where the grey level of each pixel lies in an uncompressed frame. */
export interface PixelLayout {
  bytesPerPixel: 1 | 2;
  /** The low bits to drop from a pixel read as a little-endian number. */
  shift: number;
  colour: boolean;
}

export interface VideoMode {
  formatIndex: number;
  frameIndex: number;
  layout: PixelLayout | 'jpeg';
  width: number;
  height: number;
  /** In units of 100 ns. */
  interval: number;
}

export interface Camera {
  /** bcdUVC. */
  version: number;
  cameraTerminal?: number;
  processingUnit?: number;
  endpoint: number;
  modes: VideoMode[];
}

const GREY: PixelLayout = { bytesPerPixel: 1, shift: 0, colour: false };

/** By the first four bytes of a format's GUID. */
const LAYOUTS = new Map<string, VideoMode['layout']>([
  ['Y800', GREY],
  ['Y8  ', GREY],
  ['2\0\0\0', GREY],
  ['Y10 ', { bytesPerPixel: 2, shift: 2, colour: false }],
  ['Y12 ', { bytesPerPixel: 2, shift: 4, colour: false }],
  ['Y16 ', { bytesPerPixel: 2, shift: 8, colour: false }],
  ['YUY2', { bytesPerPixel: 2, shift: 0, colour: true }],
  ['UYVY', { bytesPerPixel: 2, shift: 8, colour: true }],
  ['MJPG', 'jpeg'],
]);

const INTERFACE = 0x04;
const CLASS_INTERFACE = 0x24;
const CONTROL = { header: 1, inputTerminal: 2, processingUnit: 5 };
const STREAMING = { header: 1, format: 4, frame: 5, jpegFormat: 6, jpegFrame: 7 };
const FRAME_BASED = { format: 0x10, frame: 0x11 };
const CAMERA_TERMINAL = 0x0201;

const THIRTY_A_SECOND = 333_333;
const MAX_PIXELS = 16e6;
/** Beyond full HD a frame costs time and shows no more of an iris or a vein. */
const AMPLE_PIXELS = 1920 * 1080;

/** The class descriptors that follow one interface's own, wherever its endpoints are listed. */
function* classDescriptors(configuration: Buffer, interfaceNumber: number): Generator<Buffer> {
  let current = -1;
  for (let at = 0; at < configuration.length;) {
    const length = configuration[at];
    if (length < 2 || at + length > configuration.length) throw new RangeError('Bad length');
    const descriptor = configuration.subarray(at, (at += length));
    if (descriptor[1] === INTERFACE) current = descriptor.readUInt8(2);
    else if (descriptor[1] === CLASS_INTERFACE && current === interfaceNumber) yield descriptor;
  }
}

/** The fastest rate offered up to thirty frames a second, or failing that the slowest. */
function chooseInterval(frame: Buffer, count: number): number {
  const offered = (index: number): number => frame.readUInt32LE(26 + 4 * index);
  if (count === 0) return Math.min(Math.max(THIRTY_A_SECOND, offered(0)), offered(1));
  const intervals = Array.from({ length: count }, (_, index) => offered(index));
  intervals.sort((a, b) => a - b);
  return intervals.find((interval) => interval >= THIRTY_A_SECOND) ?? intervals[count - 1];
}

function readControl(descriptors: Iterable<Buffer>, camera: Camera): void {
  for (const descriptor of descriptors) {
    const subtype = descriptor[2];
    if (subtype === CONTROL.header) camera.version = descriptor.readUInt16LE(3);
    if (subtype === CONTROL.processingUnit) camera.processingUnit = descriptor.readUInt8(3);
    if (subtype === CONTROL.inputTerminal && descriptor.readUInt16LE(4) === CAMERA_TERMINAL) {
      camera.cameraTerminal = descriptor[3];
    }
  }
}

function readStreaming(descriptors: Iterable<Buffer>, camera: Camera): void {
  let formatIndex = 0;
  let layout: VideoMode['layout'] | undefined;
  for (const descriptor of descriptors) {
    const subtype = descriptor[2];
    switch (subtype) {
      case STREAMING.header:
        camera.endpoint = descriptor.readUInt8(6) & 0x7f;
        break;
      case STREAMING.format:
      case STREAMING.jpegFormat:
      case FRAME_BASED.format:
        formatIndex = descriptor.readUInt8(3);
        layout =
          subtype === STREAMING.jpegFormat
            ? 'jpeg'
            : LAYOUTS.get(descriptor.toString('latin1', 5, 9));
        break;
      case STREAMING.frame:
      case STREAMING.jpegFrame:
      case FRAME_BASED.frame: {
        const [width, height] = [descriptor.readUInt16LE(5), descriptor.readUInt16LE(7)];
        if (!layout || width * height === 0 || width * height > MAX_PIXELS) break;
        const count = descriptor.readUInt8(subtype === FRAME_BASED.frame ? 21 : 25);
        const interval = chooseInterval(descriptor, count);
        const frameIndex = descriptor[3];
        camera.modes.push({ formatIndex, frameIndex, layout, width, height, interval });
      }
    }
  }
}

/** Grey before colour before JPEG, then the size nearest to ample. */
function byPreference(a: VideoMode, b: VideoMode): number {
  const loss = ({ layout }: VideoMode): number => (layout === 'jpeg' ? 2 : Number(layout.colour));
  const misfit = ({ width, height }: VideoMode): number => Math.abs(AMPLE_PIXELS - width * height);
  // Uncompressed frames too large for the bus come a few a second, too slowly for an eye.
  const crawls = ({ interval }: VideoMode): number => Number(interval > 3 * THIRTY_A_SECOND + 1);
  return crawls(a) - crawls(b) || loss(a) - loss(b) || misfit(a) - misfit(b);
}

/** Reads a configuration descriptor. The modes that can be used come best first. */
export function parseCamera(configuration: Buffer, control: number, streaming: number): Camera {
  const camera: Camera = { version: 0x0100, endpoint: 0, modes: [] };
  try {
    readControl(classDescriptors(configuration, control), camera);
    readStreaming(classDescriptors(configuration, streaming), camera);
  } catch (cause) {
    throw new VeilmarkError('sensor-protocol', {}, { cause });
  }
  if (!camera.endpoint || camera.modes.length === 0) throw new VeilmarkError('sensor-format');
  camera.modes.sort(byPreference);
  return camera;
}
