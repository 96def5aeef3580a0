import { describe, expect, test } from 'vitest';
import { attachedSensors } from '../../main/sensors/drivers.ts';
import { describeFault } from '../../shared/errors.ts';
import { faultOf, framesFrom, pattern } from '../support/sensors/frames.ts';
import { emulatedBus } from '../support/sensors/usb-bus.ts';
import { UvcCamera } from '../support/sensors/uvc-camera.ts';
import { PIKA } from '../support/sensors/uvc-descriptors.ts';
import { XgModule } from '../support/sensors/xg-module.ts';

const attached = (demo = false) => attachedSensors({ demo, sbiPorts: null });
const ids = async (demo) => (await attached(demo)).sensors.map(({ identity }) => identity.id);

test('a machine with no USB bus says so once, and still has its other sensors', async () => {
  const bus = emulatedBus();
  bus.present = false;
  expect((await attached()).notices).toEqual([{ code: 'usb-unavailable', values: {} }]);
  expect(await ids(true)).toEqual(['simulated:iris', 'simulated:vein']);
  bus.present = true;
  expect(await attached()).toEqual({ sensors: [], notices: [] });
});

test('the list follows plugging, and leaves out a hub that shares XG’s vendor ID', async () => {
  const bus = emulatedBus();
  bus.plug(Object.assign(new XgModule(), { vendorId: 0x2109, productId: 0x2817 }));
  const port = bus.plug(Object.assign(new UvcCamera(PIKA), { serialNumber: 'A17' }));
  bus.plug(new XgModule());
  expect(await ids()).toEqual(['uvc:2bc5:0c0b:A17', 'xg:200d:7638']);
  port.unplug();
  expect(await ids()).toEqual(['xg:200d:7638']);
});

describe.each([
  ['a camera', () => new UvcCamera(PIKA)],
  ['an XG module', () => new XgModule()],
])('%s', (_, make) => {
  function plugIn(bus = emulatedBus()) {
    return bus.plug(Object.assign(make(), { scene: () => pattern(320, 240) }));
  }
  const run = async () => framesFrom((await attached()).sensors[0], 1);

  test.each([
    ['Stall', 'sensor-stalled'],
    ['Cancelled', 'sensor-silent'],
  ])('gives up on a lasting %s, is handed back, and works afterwards', async (fault, code) => {
    const port = plugIn();
    let reads = 0;
    port.beforeRead = () => {
      if (++reads > 12) throw fault;
    };
    expect(await faultOf(run())).toBe(code);
    expect([...port.claimed, ...port.detached]).toEqual([]);
    port.beforeRead = () => {};
    expect((await run())[0].sample.image.width).toBeGreaterThan(0);
  });

  test('unplugged in mid-frame says so, and works when plugged in again', async () => {
    const port = plugIn();
    let reads = 0;
    port.beforeRead = () => ++reads === 20 && port.unplug();
    expect(await faultOf(run())).toBe('sensor-unplugged');
    plugIn();
    expect(await faultOf(run())).toBe('no fault');
  });

  test('that the system left unconfigured is configured first', async () => {
    plugIn().configured = false;
    expect(await faultOf(run())).toBe('no fault');
  });

  test('held by another program is busy until that lets go', async () => {
    const port = Object.assign(plugIn(), { heldElsewhere: true });
    expect(await faultOf(run())).toBe('sensor-busy');
    port.heldElsewhere = false;
    expect(await faultOf(run())).toBe('no fault');
  });

  test('without access is listed with what to do on each system', async () => {
    const port = Object.assign(plugIn(), { denied: true });
    const { code, values } = (await attached()).sensors[0].identity.problem;
    const advice = (platform) => describeFault({ code, values: { ...values, platform } }, 'en');
    expect(advice('linux')).toContain('70-veilmark.rules');
    expect(advice('win32')).toContain('WinUSB');
    expect(advice('darwin')).toContain('system camera');
    port.denied = false;
    expect(await faultOf(run())).toBe('no fault');
  });
});
