import { expect, test } from 'vitest';
import { usbSensors } from '../../main/sensors/usb.ts';
import { uvc } from '../../main/sensors/uvc/uvc.ts';
import { readSample } from '../../main/workers/read-sample.ts';
import { faultOf, framesFrom, pattern, samePicture } from '../support/sensors/frames.ts';
import { emulatedBus } from '../support/sensors/usb-bus.ts';
import { UvcCamera } from '../support/sensors/uvc-camera.ts';
import { HD_VIDEO, PIKA } from '../support/sensors/uvc-descriptors.ts';

const small = (name, version = 0x0100) => ({
  ...PIKA,
  version,
  formats: [{ name, frames: [{ width: 320, height: 240, intervals: [333_333] }] }],
});

async function plugIn(model, quirks = {}, picture = pattern(320, 240)) {
  const camera = Object.assign(new UvcCamera(model, quirks), { frameMs: 0, scene: () => picture });
  const port = emulatedBus().plug(camera);
  const [sensor] = await usbSensors(uvc);
  const shows = ({ sample }) => samePicture(sample.image, picture);
  return { camera, port, sensor, shows };
}

async function meanError(frame, picture) {
  const { pixels } = await readSample(frame.sample, { modality: 'iris' });
  return (
    pixels.reduce((sum, grey, at) => sum + Math.abs(grey - picture.pixels[at]), 0) / pixels.length
  );
}

test('the Pika streams grey at 30 frames a second, though it announces twice the frame size', async () => {
  const { camera, sensor, shows } = await plugIn(PIKA, {}, pattern(1280, 960));
  let mode;
  const frames = await framesFrom(sensor, 2, {}, () => (mode = camera.committed));
  expect(sensor.identity).toMatchObject({ id: 'uvc:2bc5:0c0b', name: 'Creality Pika' });
  expect(mode).toEqual({ name: 'Y8  ', width: 1280, height: 960, interval: 333_333 });
  expect(frames.map(shows)).toEqual([true, true]);
});

test.each([{}, { noHuffman: true }, { frameSize: 0, noEndOfFrame: true }])(
  'the HD video camera, whose endpoint is listed first, streams MJPEG that decodes (%o)',
  async (quirks) => {
    const picture = pattern(1280, 720);
    const { sensor } = await plugIn(HD_VIDEO, quirks, picture);
    const [frame] = await framesFrom(sensor, 1);
    expect(await meanError(frame, picture)).toBeLessThan(2);
  },
);

test.each(['Y800', 'YUY2', 'UYVY', 'Y10 ', 'Y12 ', 'Y16 '])(
  '%s gives its grey levels',
  async (name) => {
    const { sensor, shows } = await plugIn(small(name));
    expect((await framesFrom(sensor, 1)).map(shows)).toEqual([true]);
  },
);

test.each([0x0110, 0x0150])(
  'version %d is probed with a block of its own size',
  async (version) => {
    const { sensor, shows } = await plugIn(small('Y800', version));
    expect((await framesFrom(sensor, 1)).map(shows)).toEqual([true]);
  },
);

test.each([
  { noEndOfFrame: true },
  { noFrameId: true },
  { noFrameId: true, bareEndOfFrame: true },
  { junkPayloads: true },
  { frameSize: 0 },
  { frameSize: 0xffffffff },
  { signedPayloadSize: true },
  { shortLimits: true },
  { needsAlternate: true },
])('frames are whole despite %o', async (quirks) => {
  const { sensor, shows } = await plugIn(PIKA, quirks, pattern(1280, 960));
  expect((await framesFrom(sensor, 2, { exposureMs: 8 })).map(shows)).toEqual([true, true]);
});

test('a grey camera labelled YUY2 gives its full width once the switch is set', async () => {
  const { sensor, shows } = await plugIn(small('YUY2'), { greyAsYuy2: true }, pattern(640, 240));
  expect((await framesFrom(sensor, 1, { greyAsYuy2: true })).map(shows)).toEqual([true]);
});

test.each(['Y800', 'MJPG'])('short, overlong and flagged %s frames are discarded', async (name) => {
  const { camera, sensor } = await plugIn(small(name));
  camera.damage = [null, 'short', null, 'long', 'error', null];
  const kinds = (await framesFrom(sensor, 5)).map(({ kind }) => kind);
  expect(kinds).toEqual(['damaged', 'video', 'damaged', 'damaged', 'video']);
});

test('the first frame, which may show the person before, is not delivered', async () => {
  const { camera, sensor, shows } = await plugIn(small('Y800'));
  const now = camera.scene;
  camera.scene = () => ((camera.scene = now), null);
  expect((await framesFrom(sensor, 1)).map(shows)).toEqual([true]);
});

test('exposure and gain are set within the camera’s limits, and put back after', async () => {
  const { camera, sensor } = await plugIn(small('Y800'));
  const values = () => Object.values(camera.controls).map(({ value }) => value);
  let during;
  await framesFrom(sensor, 1, { exposureMs: 12.5, gain: 400 }, () => (during = values()));
  expect(during).toEqual([1, 125, 100]);
  expect(values()).toEqual([8, 156, 16]);

  delete camera.controls['2/4'];
  expect(await faultOf(framesFrom(sensor, 1, { gain: 4 }))).toBe('sensor-control');
});

test('an isochronous camera is left to the system, and an unknown format is named', async () => {
  expect((await plugIn(PIKA, { isochronous: true })).sensor).toBeUndefined();
  expect(await faultOf(framesFrom((await plugIn(small('H264'))).sensor, 1))).toBe('sensor-format');
});

test.each(['Stall', 'Fault', 'Cancelled'])('one %s in mid-frame is ridden out', async (fault) => {
  const { port, sensor, shows } = await plugIn(small('Y800'));
  let reads = 0;
  port.beforeRead = () => {
    if (++reads === 8) throw fault;
  };
  expect((await framesFrom(sensor, 4)).map(shows)).toEqual([true, true, true, true]);
});
