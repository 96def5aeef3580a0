import { expect, test } from 'vitest';
import { refusal, TestDesk } from '../../support/desk.ts';
import { deviceKey, SbiService } from '../../support/sensors/sbi-service.ts';
import { emulatedBus } from '../../support/sensors/usb-bus.ts';
import { UvcCamera } from '../../support/sensors/uvc-camera.ts';
import { PIKA } from '../../support/sensors/uvc-descriptors.ts';

const CAMERA = 'uvc:2bc5:0c0b';
const SCANNER = 'sbi:IS7-0042';

const start = (desk, sensor, site = 'left-eye') => desk.call('live.start', { sensor, site });

test('a camera is used only once approved, for its modality, until that is withdrawn', async () => {
  const port = emulatedBus().plug(new UvcCamera(PIKA));
  const desk = await TestDesk.create();
  expect(await refusal(start(desk, CAMERA))).toBe('sensor-not-approved');
  expect(await refusal(desk.call('sensors.approve', { sensor: CAMERA }))).toBe(
    'sensor-modality-needed',
  );
  await desk.call('sensors.approve', { sensor: CAMERA, modality: 'iris' });
  expect(await refusal(start(desk, CAMERA, 'left-index'))).toBe('sensor-modality');

  const live = await start(desk, CAMERA);
  expect(await desk.call('live.next', live)).toMatchObject({ prompt: 'adjust', capture: null });
  await desk.call('sensors.withdraw', { sensor: CAMERA });
  expect(port.claimed.size).toBe(0);
  expect(await refusal(desk.call('live.next', live))).toBe('capture-stopped');
  expect(await refusal(start(desk, CAMERA))).toBe('sensor-not-approved');
});

test('locking lets go of the sensor, and its approval outlasts the lock', async () => {
  const port = emulatedBus().plug(new UvcCamera(PIKA));
  const desk = await TestDesk.create();
  await desk.call('sensors.approve', { sensor: CAMERA, modality: 'iris' });
  await desk.call('live.next', await start(desk, CAMERA));
  expect(port.claimed.size).toBe(2);
  await desk.call('session.lock', {});
  expect([...port.claimed, ...port.detached]).toEqual([]);
  await desk.unlock();
  expect(await refusal(start(desk, CAMERA))).toBe('not refused');
});

test('a real registry has no simulated sensor', async () => {
  emulatedBus();
  const desk = await TestDesk.create();
  expect((await desk.call('sensors.list', {})).sensors).toEqual([]);
  expect(await refusal(start(desk, 'simulated:iris'))).toBe('sensor-unknown');
});

test('a scanner is not spoken to while discovery is off', async () => {
  emulatedBus();
  await using service = await SbiService.start();
  const desk = await TestDesk.create();
  expect(await desk.call('sensors.list', {})).toMatchObject({ sensors: [], sbiPorts: null });
  await desk.call('sensors.setSbiPorts', { ports: service.ports });
  await desk.call('sensors.approve', { sensor: SCANNER });
  await desk.call('sensors.setSbiPorts', { ports: null });

  service.requests = [];
  await desk.call('sensors.list', {});
  expect(await refusal(start(desk, SCANNER))).toBe('sbi-off');
  expect(service.requests).toEqual([]);
});

test('approval pins a scanner’s certificate, and a new one needs approving again', async () => {
  emulatedBus();
  await using service = await SbiService.start();
  const desk = await TestDesk.create();
  await desk.call('sensors.setSbiPorts', { ports: service.ports });
  const approve = (certificate) => desk.call('sensors.approve', { sensor: SCANNER, certificate });
  const first = service.key.fingerprint;
  expect(await approve(first.replaceAll(':', '').toLowerCase())).toMatchObject({
    certificate: first,
  });

  service.key = await deviceKey('Renewed');
  expect(await refusal(start(desk, SCANNER))).toBe('sensor-certificate');
  expect(await refusal(approve(first))).toBe('sensor-fingerprint');
  await approve(service.key.fingerprint);
  expect(await refusal(start(desk, SCANNER))).toBe('not refused');
});
