import type { Sample } from '../../../shared/capture.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { wholeJpeg } from '../jpeg.ts';

/** The only commands ever sent. Others reset the module, erase its users or replace its firmware. */
const COMMANDS = { connect: 0x01, close: 0x02, finger: 0x10, readData: 0x20, image: 0x24 };
export type Command = keyof typeof COMMANDS;

export const PACKET_SIZE = 24;
const PREFIX = 0xaabb;
const DATA_START = 6;
const SUM_START = 22;
const MAX_IMAGE_BYTES = 1 << 20;

const sumOf = (bytes: Buffer): number => bytes.reduce((sum, byte) => sum + byte, 0) & 0xffff;

/** The bytes before a closing 16-bit sum, or null if there are not `length` of them or it is wrong. */
export function checked(bytes: Buffer, length: number): Buffer | null {
  const body = bytes.subarray(0, length);
  return bytes.length === length + 2 && bytes.readUInt16LE(length) === sumOf(body) ? body : null;
}

export function encodePacket(command: Command, data: Uint8Array = new Uint8Array()): Buffer {
  const packet = Buffer.alloc(PACKET_SIZE);
  packet.writeUInt16LE(PREFIX);
  packet.set([COMMANDS[command], 0, data.length, ...data], 3);
  packet.writeUInt16LE(sumOf(packet), SUM_START);
  return packet;
}

/** The sixteen data bytes of a reply to `command`, or null if it answers an earlier one. */
export function decodeReply(packet: Buffer, command: Command): Buffer | null {
  const body = checked(packet, SUM_START);
  if (body?.readUInt16LE(0) !== PREFIX) throw new VeilmarkError('sensor-protocol');
  return body[3] === COMMANDS[command] ? body.subarray(DATA_START) : null;
}

export function imageChunkRequest(offset: number, count: number): Buffer {
  const data = Buffer.alloc(9, COMMANDS.image);
  data.writeUInt32LE(offset, 1);
  data.writeUInt32LE(count, 5);
  return data;
}

export interface ImageHeader {
  width: number;
  height: number;
  size: number;
}

export function decodeImageHeader(reply: Buffer): ImageHeader {
  const [width, height, stated] = [reply.readUInt16LE(1), reply[3], reply.readUInt16LE(8)];
  const size = stated < 1024 ? width * height : stated;
  if (size === 0 || size > MAX_IMAGE_BYTES) throw new VeilmarkError('sensor-protocol');
  return { width, height, size };
}

/** Neighbours in a picture differ by a few grey levels, and in scrambled bytes by about 85. */
function looksLikePicture(pixels: Buffer): boolean {
  let steps = 0;
  for (let at = 1; at < pixels.length; at++) steps += Math.abs(pixels[at] - pixels[at - 1]);
  return steps / pixels.length < 24;
}

/** Some firmware is thought to scramble its images for the maker's own library. */
export function decodeImage(bytes: Buffer, { width, height }: ImageHeader): Sample {
  const encoded = wholeJpeg(bytes);
  if (encoded) return { encoded };
  if (bytes.length !== width * height || !looksLikePicture(bytes)) {
    throw new VeilmarkError('sensor-no-images');
  }
  return { image: { width, height, pixels: new Uint8Array(bytes) } };
}
