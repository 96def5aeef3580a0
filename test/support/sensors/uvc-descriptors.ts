// Two real bulk cameras, rebuilt from the fields of their published descriptor dumps.

const u16 = (value) => [value & 0xff, value >> 8];
const u32 = (value) => [...u16(value & 0xffff), ...u16(value >>> 16)];
const descriptor = (type, ...fields) => [fields.flat().length + 2, type, ...fields.flat()];
const ofClass = (...fields) => descriptor(0x24, ...fields);
const guid = (name) => [...Buffer.from(name), ...Buffer.from('00001000800000aa00389b71', 'hex')];
const framesASecond = (...rates) => rates.map((rate) => Math.floor(1e7 / rate));

// The dump lists thirteen intervals. Only the first is the device's own here.
const PIKA_FRAME = {
  width: 1280,
  height: 960,
  bufferSize: 2_457_600,
  intervals: framesASecond(100, 90, 80, 70, 60, 50, 40, 30, 25, 20, 15, 10, 5),
};

export const PIKA = {
  vendorId: 0x2bc5,
  productId: 0x0c0b,
  productName: 'Creality Pika',
  version: 0x0100,
  clock: 48e6,
  extensionUnit: true,
  packetSize: 1024,
  endpointFirst: false,
  formats: [
    { name: 'Y8  ', frames: [PIKA_FRAME] },
    { name: 'MJPG', frames: [PIKA_FRAME] },
  ],
};

export const HD_VIDEO = {
  vendorId: 0x349c,
  productId: 0x3307,
  productName: 'HD video',
  version: 0x0100,
  clock: 24e6,
  extensionUnit: false,
  packetSize: 64,
  endpointFirst: true,
  formats: [
    {
      name: 'MJPG',
      frames: [
        { width: 1280, height: 720, intervals: [666_666] },
        { width: 800, height: 480, intervals: [500_000] },
        { width: 640, height: 480, intervals: [400_000] },
        { width: 480, height: 320, intervals: [400_000] },
      ],
    },
  ],
};

function formatDescriptors({ name, frames }, index) {
  const jpeg = name === 'MJPG';
  const bits = name.startsWith('Y8') ? 8 : 16;
  const format = jpeg
    ? ofClass(6, index + 1, frames.length, 1, 1, 0, 0, 0, 0)
    : ofClass(4, index + 1, frames.length, guid(name), bits, 1, 0, 0, 0, 0);
  const sizes = frames.flatMap(({ width, height, bufferSize = 0, intervals }, at) =>
    ofClass(
      [jpeg ? 7 : 5, at + 1, 0, ...u16(width), ...u16(height)],
      [1e6, 1e9, bufferSize, intervals[0]].flatMap(u32),
      [intervals.length, ...intervals.flatMap(u32)],
    ),
  );
  return [...format, ...sizes];
}

export function configurationDescriptor(model) {
  const units = [
    ...ofClass(2, 1, u16(0x0201), 0, 0, u16(0), u16(0), u16(0), 3, 0x0a, 0, 0),
    ...ofClass(5, 2, 1, u16(0), 2, 0x01, 0x02, 0),
    ...ofClass(3, 3, u16(0x0101), 0, 2, 0),
    ...(model.extensionUnit ? ofClass(6, 4, guid('XU00'), 8, 1, 2, 1, 0xff, 0) : []),
  ];
  const formats = model.formats.flatMap(formatDescriptors);
  const count = model.formats.length;
  const header = [1, count, ...u16(13 + count + formats.length), 0x81, 0, 3, 0, 0, 0, 1];
  const streaming = [...ofClass(header, Array(count).fill(0)), ...formats];
  const endpoint = descriptor(5, 0x81, 2, u16(model.packetSize), 0);
  const body = [
    ...descriptor(0x0b, 0, 2, 0x0e, 3, 0, 0),
    ...descriptor(4, 0, 0, 0, 0x0e, 1, 0, 0),
    ...ofClass(1, u16(model.version), u16(13 + units.length), u32(model.clock), 1, 1),
    ...units,
    ...descriptor(4, 1, 0, 1, 0x0e, 2, 0, 0),
    ...(model.endpointFirst ? [...endpoint, ...streaming] : [...streaming, ...endpoint]),
  ];
  return Buffer.from([...descriptor(2, u16(9 + body.length), 2, 1, 0, 0x80, 250), ...body]);
}
