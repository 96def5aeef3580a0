import { encode, nobody } from './scene.ts';

const STALL = 'Stall';
const u16 = (value) => [value & 0xff, (value >> 8) & 0xff];
const summed = (bytes) =>
  Buffer.from([...bytes, ...u16(bytes.reduce((sum, byte) => sum + byte, 0))]);

function reply(command, data) {
  const packet = Buffer.alloc(22);
  packet.set([0xbb, 0xaa, 0, command, 0, 16, ...data]);
  return summed(packet);
}

/** An XG finger-vein module in its bulk mode, for the emulated bus. */
export class XgModule {
  vendorId = 0x200d;
  productId = 0x7638;
  productName = 'XG vein module';
  deviceClass = 0;
  scene = nobody;
  /** Every command packet received. */
  packets = [];
  /** How many of the coming image chunks have a wrong sum. */
  badChunks = 0;
  /** Stands between the module and the bus, to corrupt what it sends. */
  tamper = (bytes) => bytes;
  #phase = 'wrapper';
  #outbox = [];
  #connected = false;
  #finger = null;
  #image;

  /** `images` is `raw`, `jpeg`, `scrambled` or `refused`. */
  constructor({ images = 'raw', password = '00000000', hid = false } = {}) {
    Object.assign(this, { images, password });
    const type = hid ? 'interrupt' : 'bulk';
    const endpoints = [
      { endpointNumber: 1, direction: 'in', type },
      { endpointNumber: 2, direction: 'out', type },
    ];
    this.alternates = [[{ interfaceClass: hid ? 3 : 8, interfaceSubclass: 6, endpoints }]];
  }

  clearHalt() {
    this.#phase = 'wrapper';
  }

  async bulkOut(data) {
    if (this.#phase === 'packet') {
      this.#phase = 'status';
      this.packets.push(data);
      this.#outbox = await this.#answer(data);
      return;
    }
    if (data.length !== 31 || data.toString('latin1', 0, 8) !== 'USBCXGZX') throw STALL;
    this.#phase = { '1800000000000a86': 'packet', '4000000080000a85': 'reply' }[
      data.toString('hex', 8, 16)
    ];
    if (!this.#phase) throw STALL;
  }

  bulkIn() {
    if (this.#phase === 'status') {
      this.#phase = 'wrapper';
      return Buffer.from('USBSXGZX\0\0\0\0\0');
    }
    if (this.#phase !== 'reply' || this.#outbox.length === 0) throw 'Cancelled';
    this.#phase = 'status';
    return this.tamper(this.#outbox.shift());
  }

  async #answer(packet) {
    const command = packet[3];
    const data = packet.subarray(6, 6 + packet[5]);
    const failure = (reason) => [reply(command, [1, reason])];
    if (!summed(packet.subarray(0, 22)).equals(packet)) return failure(0x03);
    if (command === 0x01) {
      this.#connected = data.toString() === this.password;
      return this.#connected ? [reply(command, [0, ...Buffer.from('XG')])] : failure(0x04);
    }
    if (!this.#connected) return failure(0x0f);
    if (command === 0x02) {
      this.#connected = false;
      return [reply(command, [0])];
    }
    if (command === 0x10) {
      this.#finger = this.scene();
      return [reply(command, [0, this.#finger ? 1 : 0])];
    }
    if (command === 0x24 && data[8] === 0x4a && this.images !== 'refused') {
      const { width, height, pixels } = this.#finger;
      const jpeg = this.images === 'jpeg';
      const scramble = (grey, at) => grey ^ (Math.imul(at, 0x9e3779b1) >>> 24);
      this.#image = jpeg ? await encode(this.#finger, 'JPEG') : pixels;
      if (this.images === 'scrambled') this.#image = pixels.map(scramble);
      const size = u16(jpeg ? this.#image.length : 0);
      return [
        reply(command, [0x20]),
        reply(command, [0, ...u16(width), height, 0, 0, 0, 0, ...size]),
      ];
    }
    if (command === 0x20 && data[0] === 0x24) {
      const [offset, count] = [data.readUInt32LE(1), data.readUInt32LE(5)];
      if (count > 4094) return failure(0x05);
      const chunk = summed(this.#image.subarray(offset, offset + count));
      if (this.badChunks-- > 0) chunk[0] ^= 0xff;
      return [chunk];
    }
    return failure(0x10);
  }
}
