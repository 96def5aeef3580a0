import { setTimeout as sleep } from 'node:timers/promises';
import { encode, framed, nobody } from './scene.ts';
import { configurationDescriptor } from './uvc-descriptors.ts';

const PAYLOAD_SIZE = 0x8000;
const HEADER_SIZE = 12;
const STALL = 'Stall';

const PACKINGS = {
  'Y8  ': (grey) => [grey],
  Y800: (grey) => [grey],
  YUY2: (grey) => [grey, 128],
  UYVY: (grey) => [128, grey],
  'Y10 ': (grey) => [(grey << 2) & 0xff, grey >> 6],
  'Y12 ': (grey) => [(grey << 4) & 0xff, grey >> 4],
  'Y16 ': (grey) => [0x55, grey],
};

function withoutHuffmanTables(jpeg) {
  const kept = [jpeg.subarray(0, 2)];
  let at = 2;
  for (let end; jpeg[at + 1] !== 0xda; at = end) {
    end = at + 2 + jpeg.readUInt16BE(at + 2);
    if (jpeg[at + 1] !== 0xc4) kept.push(jpeg.subarray(at, end));
  }
  return Buffer.concat([...kept, jpeg.subarray(at)]);
}

/** A USB Video Class camera with a bulk endpoint, for the emulated bus. */
export class UvcCamera {
  deviceClass = 0xef;
  scene = nobody;
  frameMs = 33;
  /** For the coming frames, one each: `short`, `long`, `error` or nothing. */
  damage = [];
  /** By unit and selector: exposure mode, exposure and gain. */
  controls = {
    '1/2': { size: 1, value: 8 },
    '1/4': { size: 4, value: 156, least: 1, most: 5000 },
    '2/4': { size: 2, value: 16, least: 0, most: 100 },
  };
  committed = null;
  #probe;
  #payloads = [];
  #frameId = 0;
  #due = 0;
  #alternateSelected = false;

  constructor(model, quirks = {}) {
    const { vendorId, productId, productName } = model;
    Object.assign(this, { model, quirks, vendorId, productId, productName });
    this.descriptor = configurationDescriptor(model);
    const endpoints = [{ endpointNumber: 1, direction: 'in', type: 'bulk' }];
    const streaming = { interfaceClass: 0x0e, interfaceSubclass: 2, endpoints };
    this.alternates = [
      [{ interfaceClass: 0x0e, interfaceSubclass: 1, endpoints: [] }],
      quirks.isochronous ? [{ ...streaming, endpoints: [] }, streaming] : [streaming],
    ];
  }

  selectAlternate() {
    this.#alternateSelected = true;
  }

  controlIn({ requestType, request, value, index }) {
    if (requestType === 'standard' && request === 6 && value === 0x0200) return this.descriptor;
    if (index === 1) {
      if (request === 0x81 && this.#probe) return this.#probe;
      if (request !== 0x87 && this.quirks.shortLimits) return Buffer.alloc(2);
      throw STALL;
    }
    const control = this.controls[`${index >> 8}/${value >> 8}`];
    const answer = control?.[{ 0x81: 'value', 0x82: 'least', 0x83: 'most' }[request]];
    if (answer === undefined) throw STALL;
    const bytes = Buffer.alloc(control.size);
    bytes.writeUIntLE(answer, 0, control.size);
    return this.quirks.shortLimits && request !== 0x81 ? bytes.subarray(0, 2) : bytes;
  }

  controlOut({ value, index }, data) {
    if (this.quirks.needsAlternate && !this.#alternateSelected) throw STALL;
    if (index !== 1) {
      const control = this.controls[`${index >> 8}/${value >> 8}`];
      const automatic = index >> 8 === 1 && value >> 8 === 4 && this.controls['1/2'].value !== 1;
      if (data.length !== control?.size || automatic) throw STALL;
      const wanted = data.readUIntLE(0, data.length);
      if (wanted > control.most) throw STALL;
      control.value = wanted;
      return;
    }
    if (data.length !== { 0x0100: 26, 0x0110: 34, 0x0150: 48 }[this.model.version]) throw STALL;
    const format = this.model.formats[data[2] - 1];
    const frame = format?.frames[data[3] - 1];
    const interval = data.readUInt32LE(4);
    if (!frame?.intervals.includes(interval)) throw STALL;
    if (value >> 8 === 2) {
      if (!data.equals(this.#probe)) throw STALL;
      this.committed = { name: format.name, width: frame.width, height: frame.height, interval };
      return;
    }
    this.#probe = Buffer.from(data);
    this.#probe.writeUInt32LE(this.quirks.frameSize ?? frame.bufferSize ?? 0, 18);
    this.#probe.writeUInt32LE(PAYLOAD_SIZE + (this.quirks.signedPayloadSize ? 0xffff0000 : 0), 22);
  }

  clearHalt() {
    this.committed = null;
    this.#payloads = [];
  }

  async bulkIn(length) {
    if (!this.committed) throw 'Cancelled';
    // A longer read would run on into the next payload.
    if (length !== PAYLOAD_SIZE) throw 'Fault';
    if (this.#payloads.length === 0) {
      await sleep(Math.max(this.#due - performance.now(), 0));
      this.#due = Math.max(this.#due + this.frameMs, performance.now());
      this.#payloads = this.#split(await this.#expose(), this.damage.shift());
    }
    return this.#payloads.shift();
  }

  async #expose() {
    const { name, width, height } = this.committed;
    if (this.quirks.greyAsYuy2) return framed(this.scene(), 2 * width, height).pixels;
    const image = framed(this.scene(), width, height);
    if (name !== 'MJPG') {
      const pack = PACKINGS[name];
      return pack(0).length === 1 ? image.pixels : Buffer.from([...image.pixels].flatMap(pack));
    }
    const jpeg = await encode(image, 'JPEG');
    return Buffer.concat([
      this.quirks.noHuffman ? withoutHuffmanTables(jpeg) : jpeg,
      Buffer.alloc(7),
    ]);
  }

  #split(bytes, damage) {
    const { noEndOfFrame, noFrameId, bareEndOfFrame, junkPayloads } = this.quirks;
    if (damage === 'short') bytes = bytes.subarray(0, bytes.length >> 1);
    if (damage === 'long') bytes = Buffer.concat([bytes, Buffer.alloc(4 << 20)]);
    if (!noFrameId) this.#frameId ^= 1;
    const header = (flags) =>
      Buffer.from([HEADER_SIZE, 0x8c | this.#frameId | flags, ...Array(10).fill(0xee)]);

    const payloads = [];
    for (let at = 0; at < bytes.length; at += PAYLOAD_SIZE - HEADER_SIZE) {
      const part = bytes.subarray(at, at + PAYLOAD_SIZE - HEADER_SIZE);
      const ends = at + part.length === bytes.length && !noEndOfFrame && !bareEndOfFrame;
      const flags = (ends ? 0x02 : 0) | (damage === 'error' && at === 0 ? 0x40 : 0);
      if (junkPayloads)
        payloads.push(Buffer.alloc(0), Buffer.from([1, 3, 9]), Buffer.from([40, 3, 9]));
      payloads.push(Buffer.concat([header(flags), part]));
    }
    return bareEndOfFrame ? [...payloads, header(0x02)] : payloads;
  }
}
