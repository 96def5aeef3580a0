import { expect, test } from 'vitest';
import { drawSite } from '../../main/sensors/simulated.ts';
import { usbSensors } from '../../main/sensors/usb.ts';
import { xg } from '../../main/sensors/xg/xg.ts';
import { readSample } from '../../main/workers/read-sample.ts';
import { faultOf, framesFrom, samePicture } from '../support/sensors/frames.ts';
import { emulatedBus } from '../support/sensors/usb-bus.ts';
import { XgModule } from '../support/sensors/xg-module.ts';

const finger = drawSite('ada', 'left-index', '1');

async function plugIn(options = {}, scene = () => finger) {
  const module = Object.assign(new XgModule(options), { scene });
  emulatedBus().plug(module);
  return { module, sensor: (await usbSensors(xg))[0] };
}

test('it connects with the published packet, waits for a finger, reads it and closes', async () => {
  const presentations = [null, finger];
  const { module, sensor } = await plugIn({}, () => presentations.shift());
  const [absent, still] = await framesFrom(sensor, 2);
  expect([absent.kind, still.kind]).toEqual(['absent', 'still']);
  expect(samePicture(still.sample.image, finger)).toBe(true);
  expect(module.packets[0].toString('hex')).toBe(
    `bbaa00010008${'30'.repeat(8)}${'00'.repeat(8)}ee02`,
  );
  expect([...new Set(module.packets.map((packet) => packet[3]))]).toEqual([1, 0x10, 0x24, 0x20, 2]);
});

test('a JPEG from the module decodes', async () => {
  const [{ sample }] = await framesFrom((await plugIn({ images: 'jpeg' })).sensor, 1);
  expect(await readSample(sample, { modality: 'vein' })).toMatchObject({ width: 320, height: 240 });
});

test('a chunk with a bad sum is asked for three times more, and then the frame is dropped', async () => {
  const { module, sensor } = await plugIn();
  module.badChunks = 3;
  expect(samePicture((await framesFrom(sensor, 1))[0].sample.image, finger)).toBe(true);
  module.badChunks = 4;
  expect((await framesFrom(sensor, 2)).map(({ kind }) => kind)).toEqual(['damaged', 'still']);
});

test.each([
  [{ images: 'scrambled' }, 'sensor-no-images'],
  [{ images: 'refused' }, 'sensor-no-images'],
  [{ password: '12345678' }, 'sensor-password'],
  [{ hid: true }, 'sensor-hid-mode'],
])('a module with %o is refused as %s', async (options, code) => {
  expect(await faultOf(framesFrom((await plugIn(options)).sensor, 1))).toBe(code);
});

test('a reply cut short is not believed', async () => {
  const { module, sensor } = await plugIn();
  module.tamper = (bytes) => bytes.subarray(0, 20);
  expect(await faultOf(framesFrom(sensor, 1))).toBe('sensor-protocol');
});
