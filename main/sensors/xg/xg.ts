import { setTimeout as sleep } from 'node:timers/promises';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Frame } from '../sensor.ts';
import { type UsbDriver, usbFaultCode } from '../usb.ts';
import { Link } from './link.ts';
import { checked, decodeImage, decodeImageHeader, imageChunkRequest } from './protocol.ts';

const VENDORS = [0x2109, 0x200d];
const PRODUCT_FAMILY = 0x76;

const FACTORY_PASSWORD = Buffer.from('00000000');
const IMAGE_REQUEST = Buffer.alloc(16).fill('J', 8, 9);
const REASON = { password: 0x04, fingerTimeOut: 0x0b, unsupported: 0x10, noVeins: 0x11 };

const POLL_MS = 100;
const CHUNK_SIZE = 4094;
const CHUNK_ATTEMPTS = 4;

function succeeded(reply: Buffer): Buffer {
  const [failed, reason] = reply;
  if (!failed) return reply;
  if (reason === REASON.password) throw new VeilmarkError('sensor-password');
  if (reason === REASON.unsupported) throw new VeilmarkError('sensor-no-images');
  throw new VeilmarkError('sensor-refused', { reason: `0x${reason.toString(16)}` });
}

async function readChunk(link: Link, offset: number, count: number): Promise<Buffer | null> {
  for (let attempt = 0; attempt < CHUNK_ATTEMPTS; attempt++) {
    await link.send('readData', imageChunkRequest(offset, count));
    const chunk = checked(await link.receive(count + 2), count);
    if (chunk) return chunk;
  }
  return null;
}

async function nextFrame(link: Link): Promise<Frame> {
  const [, present] = succeeded(await link.ask('finger'));
  if (!present) return { kind: 'absent' };

  const reply = await link.ask('image', IMAGE_REQUEST);
  const withdrawn = reply[0] && [REASON.fingerTimeOut, REASON.noVeins].includes(reply[1]);
  if (withdrawn) return { kind: 'absent' };

  const header = decodeImageHeader(succeeded(reply));
  const bytes = Buffer.alloc(header.size);
  for (let offset = 0; offset < header.size; offset += CHUNK_SIZE) {
    const chunk = await readChunk(link, offset, Math.min(CHUNK_SIZE, header.size - offset));
    if (!chunk) return { kind: 'damaged' };
    bytes.set(chunk, offset);
  }
  return { kind: 'still', sample: decodeImage(bytes, header) };
}

/** XG finger-vein modules in their bulk mode. Experimental: no maker's manual is public. */
export const xg: UsbDriver = {
  name: 'xg',
  modality: 'vein',
  mayDrive: ({ vendorId, productId }) =>
    VENDORS.includes(vendorId) && productId >> 8 === PRODUCT_FAMILY,

  interfacesOf(interfaces) {
    const bulk = interfaces.find(
      ({ alternate }) => Link.endpoint(alternate, 'in') && Link.endpoint(alternate, 'out'),
    );
    if (!bulk) throw new VeilmarkError('sensor-hid-mode');
    return [bulk];
  },

  async stream(device, [bulk], { signal, deliver }) {
    const link = new Link(device, bulk);
    try {
      succeeded(await link.ask('connect', FACTORY_PASSWORD));
      while (!signal.aborted) {
        deliver(await nextFrame(link));
        await sleep(POLL_MS);
      }
      await link.ask('close');
    } catch (error) {
      if (usbFaultCode(error) === 'sensor-stalled') await link.clear();
      throw error;
    }
  },
};
