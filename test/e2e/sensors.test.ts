import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { formatMessage } from '../../shared/messages/index.ts';
import { expectOddAsText, ODD } from '../support/odd-text.ts';
import { claim, startEnrolling, verdict } from '../support/officer.ts';
import { FakeCamera } from '../support/sensors/fake-camera.ts';
import { SbiService } from '../support/sensors/sbi-service.ts';
import { nobody, presenting } from '../support/sensors/scene.ts';
import { RemoteBus } from '../support/sensors/usb-bus.ts';
import { TestWindow } from '../support/window.ts';

const bus = new RemoteBus();
const camera = new FakeCamera();
const service = await SbiService.start();
let window: TestWindow;

beforeAll(async () => {
  window = await TestWindow.desk({}, { env: bus.env, args: camera.args });
});
afterEach(async () => {
  await window.refresh();
  bus.set({});
  for (const { id, setup } of (await window.call('sensors.list', {})).sensors) {
    if (setup) await window.call('sensors.withdraw', { sensor: id });
  }
  expect(window.pageErrors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await window[Symbol.asyncDispose]();
  await service[Symbol.asyncDispose]();
  camera[Symbol.dispose]();
  bus[Symbol.dispose]();
});

const row = (name: string) => window.page.getByRole('group', { name, exact: true });
const pressIn = (name: string, button: string) =>
  row(name).getByRole('button', { name: button, exact: true }).click();
const seesFault = (code: string) => window.sees(formatMessage('en', `error.${code}`));

async function takeOnly(site: string, samplesPerSite: number) {
  await window.call('policy.set', { enrollSites: [site], samplesPerSite });
  await window.refresh();
}

const approveDirectly = (sensor: string) =>
  window.call('sensors.approve', { sensor, modality: 'iris' });

test.for([
  {
    driver: 'USB Video Class',
    name: 'Creality Pika',
    site: 'left-eye',
    looksAt: 'Iris',
    present: (subject, site) => bus.set({ pika: { subject, site } }),
  },
  {
    driver: 'system camera',
    name: camera.name,
    site: 'left-eye',
    looksAt: 'Iris',
    present: (subject, site) => camera.show(presenting(subject, site)),
  },
  {
    driver: 'MOSIP SBI',
    name: 'Emulated IS7',
    site: 'right-eye',
    present: (subject, site) => (service.scenes.Right = presenting(subject, site, 2)),
    async discover() {
      const port = String(service.ports.first);
      await window.field('First port').fill(port);
      await window.field('Last port').fill(port);
      // No port but the emulator's may ever be tried.
      const typed = await window.page
        .locator('main form')
        .evaluate((form) => [...new FormData(form).values()]);
      expect(typed).toEqual([port, port]);
      expect(service.requests).toEqual([]);
      await window.press('Turn discovery on');
    },
  },
  {
    driver: 'XG',
    name: 'XG vein module',
    site: 'left-index',
    present: (subject, site) => bus.set({ xg: { subject, site, frames: 2 } }),
  },
])(
  'through the $driver driver, a person is enrolled and verified, and a stranger is not',
  async ({ driver, name, site, looksAt, present, discover }) => {
    await takeOnly(site, 2);
    present(driver, site);
    await window.goTo('Sensors');
    await discover?.();
    await pressIn(name, 'Approve');
    if (looksAt) await window.field(looksAt).check();
    if (discover) await window.sees(service.key.fingerprint);
    await window.press('Approve');
    await row(name).getByText('Ready').waitFor();

    const person = driver.replaceAll(' ', '-');
    await startEnrolling(window, person, driver);
    await window.sees('2 of 2 samples');
    await window.press('Continue');
    await window.press('Enroll');
    await window.sees(`${driver} is enrolled`);

    for (const [subject, expected] of [
      [driver, 'Match'],
      ['a stranger', 'No match'],
    ]) {
      present(subject, site);
      await claim(window, person);
      expect(await verdict(window)).toBe(expected);
    }
  },
);

test('a sensor that is not approved is never started', async () => {
  await takeOnly('left-eye', 1);
  await startEnrolling(window, 'P-1');
  await window.sees(/^Drop/);
  await expect(
    window.call('live.start', { sensor: `camera:${camera.name}`, site: 'left-eye' }),
  ).rejects.toMatchObject({ code: 'sensor-not-approved' });
});

test('the list follows plugging, and says what to do when access is denied', async () => {
  await window.goTo('Sensors');
  bus.set({ xg: { denied: true } });
  await row('XG vein module').getByText('70-veilmark.rules').waitFor();
  expect(await window.accessibilityFaults()).toEqual([]);
  bus.set({ xg: {} });
  await pressIn('XG vein module', 'Approve');
  await window.press('Approve');
  await row('XG vein module').getByText('Ready').waitFor();
  bus.set({});
  await row('XG vein module').getByText('Unplugged').waitFor();
  await pressIn('XG vein module', 'Withdraw approval');
  await row('XG vein module').waitFor({ state: 'detached' });
});

test('each fault is named and passes by itself, and the samples already taken are kept', async () => {
  bus.set({ pika: {} });
  await approveDirectly('uvc:2bc5:0c0b');
  await takeOnly('left-eye', 2);
  await startEnrolling(window, 'P-2', 'Zainab');
  bus.set({ pika: { subject: 'zainab', site: 'left-eye', frames: 1e9 } });
  await window.sees('Move back, then look into the camera again.');
  expect(await window.accessibilityFaults()).toEqual([]);

  for (const [pika, code] of [
    [undefined, 'sensor-unplugged'],
    [{ busy: true }, 'sensor-busy'],
    [{ fault: 'Stall' }, 'sensor-stalled'],
    [{ fault: 'Cancelled' }, 'sensor-silent'],
    [{ fault: 'short' }, 'sensor-corrupt'],
  ]) {
    bus.set({ pika });
    await seesFault(code);
    await window.sees('1 of 2 samples');
  }
  expect(await window.accessibilityFaults()).toEqual([]);

  bus.set({ pika: { subject: 'zainab', site: 'left-eye' } });
  await window.sees('2 of 2 samples');
  await window.press('Continue');
  await window.press('Enroll');
  await window.sees('Zainab is enrolled');
});

test('a test capture shows its result, and the manual button takes even a poor frame', async () => {
  bus.set({ 'hd-video': {} });
  await approveDirectly('uvc:349c:3307');
  await window.goTo('Sensors');
  await pressIn('HD video', 'Test capture');
  await window.press('Capture now');
  await window.button('Done').waitFor();
  expect(await window.page.getByText('A good sample').count()).toBe(0);
  bus.set({ 'hd-video': { subject: 'ada', site: 'left-eye' } });
  await window.press('Try again');
  await window.sees(/^A good sample/);
  expect(await window.accessibilityFaults()).toEqual([]);
});

test('the pilot check passes two sensors that agree, and stores nothing', async () => {
  bus.set({ pika: {} });
  await window.call('sensors.setSbiPorts', { ports: service.ports });
  await approveDirectly('uvc:2bc5:0c0b');
  await approveDirectly('sbi:IS7-0042');
  const people = () => window.call('people.list', {});
  const before = await people();

  await window.goTo('Sensors');
  await window.press('Run a pilot check');
  expect(await window.field('Second sensor').inputValue()).toBe('sbi:IS7-0042');
  await window.field('Volunteers').selectOption('3');
  await window.press('Continue');
  for (const subject of ['first', 'second', 'third']) {
    await window.button('The volunteer is ready').waitFor();
    bus.set({ pika: { subject, site: 'left-eye' } });
    service.scenes.Left = presenting(subject, 'left-eye');
    await window.press('The volunteer is ready');
  }
  await window.sees('These sensors work together.');
  service.scenes.Left = nobody;
  expect(await window.accessibilityFaults()).toEqual([]);
  expect(await people()).toEqual(before);
});

test('the name that a device gives itself stays text', async ({ onTestFinished }) => {
  const { make } = service;
  onTestFinished(() => void (service.make = make));
  service.make = `${ODD} ${'W'.repeat(60)}`;
  await window.call('sensors.setSbiPorts', { ports: service.ports });
  await window.goTo('Sensors');
  await expectOddAsText(window);
  await window.page.getByRole('group', { name: /evil/ }).getByRole('button').click();
  await window.sees(service.key.fingerprint);
  await expectOddAsText(window);
  await window.expectAccessible();
});
