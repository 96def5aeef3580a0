import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { SbiService } from '../support/sensors/sbi-service.ts';
import { presenting } from '../support/sensors/scene.ts';
import { RemoteBus } from '../support/sensors/usb-bus.ts';

const ENROLL = 'enroll --person P-1 --consent --site left-index --sensor xg';
const finger = (subject: string, frames = 2) => ({ xg: { subject, site: 'left-index', frames } });

async function onBus(bus: RemoteBus, options = {}) {
  return Object.assign(await TestCli.create(options), { env: bus.env });
}

async function withApprovedModule(bus: RemoteBus) {
  const cli = await onBus(bus);
  expect(await cli.run('sensors approve xg')).toMatchObject({ sensor: 'xg:200d:7638', exit: 0 });
  return cli;
}

test('a camera is listed, approved by name with its settings, tried and withdrawn', async () => {
  using bus = new RemoteBus();
  bus.set({ pika: { subject: 'ada', site: 'left-eye' }, 'hd-video': { denied: true } });
  const cli = await onBus(bus);
  const { stdout } = await cli.text('sensors');
  expect(stdout).toMatch(/uvc:2bc5:0c0b +Creality Pika +USB camera +Not approved/);
  expect(stdout).toMatch(/uvc:349c:3307: .*70-veilmark.rules/);
  expect(await cli.run('sensors approve uvc --modality iris')).toMatchObject({
    error: { code: 'sensor-ambiguous' },
    exit: 2,
  });

  const settings = '--modality Iris --mirrored --exposure 12,5 --gain 30'.split(' ');
  expect((await cli.run(['sensors', 'approve', 'creality pika', ...settings])).setup).toMatchObject(
    { modality: 'iris', turn: 0, mirrored: true, exposureMs: 12.5, gain: 30 },
  );
  expect((await cli.run('sensors test uvc --site left-eye')).quality).toBeGreaterThan(0);
  await cli.run('sensors withdraw UVC:2BC5:0C0B');
  expect((await cli.run('sensors test uvc:2bc5:0c0b --site left-eye')).error.code).toBe(
    'sensor-not-approved',
  );
});

test('an enrollment outlasts unplugging, and the sensor then verifies and identifies', async () => {
  using bus = new RemoteBus();
  bus.set(finger('ada', 1e9));
  const cli = await withApprovedModule(bus);
  const enrolling = cli.start(ENROLL);
  await enrolling.says('Sample 1 of 3 taken.');
  bus.set({});
  await enrolling.says('The sensor is unplugged.');
  bus.set(finger('ada'));
  const { status, stderr } = await enrolling.ended;
  expect([status, ...stderr.match(/Sample \d/g)]).toEqual([0, 'Sample 1', 'Sample 2', 'Sample 3']);

  const verify = 'verify --person P-1 --site left-index --sensor xg';
  expect(await cli.run(verify)).toMatchObject({ outcome: 'match', exit: 0 });
  expect(await cli.run('identify --site left-index --sensor xg')).toMatchObject({
    candidates: [{ person: 'P-1' }],
  });
  bus.set(finger('a stranger'));
  expect(await cli.run(verify)).toMatchObject({ outcome: 'no-match', exit: 1 });
  bus.set({});
  expect(await cli.run(verify)).toMatchObject({ error: { code: 'sensor-unplugged' }, exit: 2 });
});

test('Ctrl+C ends a capture, and enrolls nobody', async () => {
  using bus = new RemoteBus();
  bus.set({ xg: {} });
  const cli = await withApprovedModule(bus);
  const enrolling = cli.start(`${ENROLL} --json`);
  await enrolling.says('Lay the finger on the sensor.');
  enrolling.child.kill('SIGINT');
  expect(JSON.parse((await enrolling.ended).stdout).error.code).toBe('cancelled');
  expect((await cli.run('people list')).people).toEqual([]);
});

test('a scanner is found on the port given, and the pilot check waits for each volunteer', async () => {
  using bus = new RemoteBus();
  await using service = await SbiService.start();
  const cli = await onBus(bus);
  expect((await cli.run(`sensors sbi on --ports ${service.ports.first}`)).sbiPorts).toEqual(
    service.ports,
  );
  expect((await cli.text('sensors approve sbi')).stdout).toContain(service.key.fingerprint);

  const pilot = cli.start('sensors pilot sbi --site left-eye --volunteers 3 --json');
  for (const volunteer of [1, 2, 3]) {
    await pilot.says(`volunteer ${volunteer} of 3 is ready`);
    service.scenes.Left = presenting(`volunteer ${volunteer}`, 'left-eye', 2);
    pilot.child.stdin.write('\n');
  }
  const { status, stdout } = await pilot.ended;
  expect([status, JSON.parse(stdout).outcome]).toEqual([0, 'passed']);
  expect((await cli.run('sensors sbi off')).sbiPorts).toBeNull();
});

test('in a demo, the simulated sensor shows whoever is named', async () => {
  using bus = new RemoteBus();
  const cli = await onBus(bus, { demo: true });
  await cli.run('enroll --person P-1 --consent --site left-eye --sensor simulated');
  const identify = (sensor: string) => cli.run(`identify --site left-eye --sensor ${sensor}`);
  expect((await identify('simulated=P-1')).candidates).toMatchObject([{ person: 'P-1' }]);
  expect((await identify('simulated')).error.code).toBe('subject-needed');
});
