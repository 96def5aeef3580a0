import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Session } from '../../main/workflows/session.ts';
import {
  askToLeave,
  carryBundle,
  exportBundle,
  exportReceipt,
  importBundle,
  importReceipt,
  leave,
  nextVerdict,
  onStick,
  pair,
  present,
  pressWith,
  rowOf,
  scan,
  startVerifying,
  SUPERVISOR,
} from '../support/attendant.ts';
import { DAY, TestDesk } from '../support/desk.ts';
import {
  enrollDirectly,
  holdCapture,
  images,
  openPerson,
  personAction,
} from '../support/officer.ts';
import { RemoteBus } from '../support/sensors/usb-bus.ts';
import { scoresAcross } from '../support/stations.ts';
import { TestWindow } from '../support/window.ts';

const PEOPLE = [
  ['P-1', 'Nadia Karim', 1],
  ['P-2', 'Yusuf Demir', 2],
  ['P-3', 'Hana Noor', 3],
] as const;

// One desk and two stations, each an application of its own, from pairing to a theft.
const bus = new RemoteBus();
let desk: TestWindow;
let north: TestWindow;
let south: TestWindow;

beforeAll(async () => {
  desk = await TestWindow.desk({ enrollSites: ['left-eye'] });
  await desk.call('groups.add', { group: 'Camp' });
  for (const [id, name, subject] of PEOPLE) await enrollDirectly(desk, id, name, subject);
});
afterEach(() => expect([desk, north, south].flatMap((w) => w?.pageErrors ?? [])).toEqual([]));
afterAll(async () => {
  await Promise.all([desk, north, south].map((window) => window?.[Symbol.asyncDispose]()));
  bus[Symbol.dispose]();
});

const eye = (subject: number, capture = 1) => images(desk, 'left-eye', subject, [capture])[0];
const look = (window: TestWindow) => window.expectAccessible();
const isKiosk = (window: TestWindow) =>
  window.app.evaluate(({ Menu }) => Menu.getApplicationMenu() === null);

/** Locks a station's window, and opens its registry here until the test ends. */
async function openFiles(station: TestWindow, daysAhead = 0) {
  await station.lock();
  const files = new TestDesk();
  files.session = new Session({
    folder: station.registry,
    now: () => Date.now() + daysAhead * DAY,
  });
  await files.call('session.unlock', SUPERVISOR);
  return files;
}

test('two stations pair with the desk by comparing codes', async () => {
  north = await pair(desk, 'North gate', { group: 'Camp', env: bus.env, look });
  south = await pair(desk, 'South gate', { group: 'Camp' });
  await look(north);
  const offered = await north.screens();
  expect(offered.filter((name) => /People|Enroll|Revoke|Keys|Policy|Backup/.test(name))).toEqual(
    [],
  );
});

test('a station takes only an approved sensor, gives a verdict with a sound, and resets', async () => {
  await startVerifying(north);
  await north.sees('No sensor is approved');
  await north.sees('Bundle 1, under a day old');
  expect(await north.button('Choose an image file').count()).toBe(0);

  bus.set({ pika: {} });
  await expect.poll(async () => (await north.call('sensors.list', {})).sensors).not.toEqual([]);
  const [{ id: sensor }] = (await north.call('sensors.list', {})).sensors;
  await north.page.evaluate(() => {
    globalThis.pitches = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      globalThis.pitches.push(this.frequency.value);
      start.call(this, at);
    };
  });
  const [word] = await nextVerdict(north, async () => {
    bus.set({ pika: { subject: 'a stranger', site: 'left-eye' } });
    await north.call('sensors.approve', { sensor, modality: 'iris' });
  });
  await north.call('sensors.withdraw', { sensor });
  expect(word).toBe('No match');
  await north.sees('Present your eye or finger');
  expect(await north.page.evaluate(() => globalThis.pitches.length)).toBeGreaterThan(0);
});

test('only a passphrase leaves the station screen', async () => {
  await north.page.keyboard.press('Control+2');
  await north.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await askToLeave(north, { ...SUPERVISOR, passphrase: 'not the passphrase' });
  await north.page.getByRole('dialog').getByRole('alert').waitFor();
  await look(north);
  expect(await isKiosk(north)).toBe(true);

  await north.page.keyboard.press('Escape');
  await leave(north);
  await expect.poll(() => isKiosk(north)).toBe(false);
});

test('a bad bundle is refused with its cause, and a repeated one is harmless', async () => {
  await desk.call('policy.set', { stationImageFiles: true });
  const older = await exportBundle(desk, 'North gate');
  const latest = await exportBundle(desk, 'North gate');
  const bytes = readFileSync(latest);
  const [cut, altered] = [onStick(desk), onStick(desk)];
  writeFileSync(cut, bytes.subarray(0, -100));
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(altered, bytes);

  await importBundle(north, cut, 'cut short');
  await importBundle(north, altered, 'altered or damaged');
  await importBundle(south, latest, 'for another station');
  await importBundle(north, latest, 'Bundle 3 is imported');
  await importBundle(north, latest, 'Bundle 3 was already here');
  await importBundle(north, older, 'bundle 3 is already here');
});

test('the desk tells a revocation that is exported from one that is received', async () => {
  await importReceipt(desk, await exportReceipt(north));
  await desk.call('revoke.person', { person: 'P-3', reason: 'Moved away' });
  const atNorth = desk.page.getByRole('row', { name: /North gate/ });
  await openPerson(desk, 'Hana Noor');
  await atNorth.getByText('Not exported').waitFor();

  await carryBundle(desk, north, 'North gate');
  await rowOf(desk, 'North gate').getByText('1 withdrawal').waitFor();
  await desk.press('North gate');
  await desk.sees('Exported, not received');
  await look(desk);

  await importReceipt(desk, await exportReceipt(north));
  await rowOf(desk, 'North gate').getByText('Nothing').waitFor();
  await rowOf(desk, 'South gate').getByText('1 withdrawal').waitFor();
  await look(desk);
});

test('people are found with or without an ID, and the revoked and strangers are not', async () => {
  const exceptions = [{ site: 'right-eye', reason: 'Cataract' }];
  const captures = [await holdCapture(desk, 'left-eye', 4)];
  const consent = { givenBy: 'person' };
  await desk.call('enroll.submit', { person: 'P-4', consent, captures, exceptions });
  await carryBundle(desk, north, 'North gate');
  await startVerifying(north);
  await look(north);

  expect(await present(north, eye(1))).toEqual(expect.arrayContaining(['Match', 'Nadia Karim']));
  expect(await present(north, eye(4), 'P-4')).toEqual(
    expect.arrayContaining(['Match', 'Exception: Right eye']),
  );
  expect((await present(north, eye(9), 'P-2'))[0]).toBe('No match');
  expect((await present(north, eye(3)))[0]).toBe('No match');
  expect((await nextVerdict(north, () => scan(north, 'P-3')))[0]).toBe('Refused');
});

test('a supervisor ends the wait after failed searches, and decides by hand', async () => {
  const asSupervisor = async (submit: string, passphrase = SUPERVISOR.passphrase) => {
    await north.field('Reason').fill('Known to me');
    await north.field('Supervisor’s name').fill(SUPERVISOR.operator);
    await north.field('Supervisor’s passphrase').fill(passphrase);
    await north.press(submit);
  };
  while ((await north.call('station.status', {})).searchWaitSeconds === 0) {
    await north.call('verify.identify', { captures: [await holdCapture(north, 'left-eye', 9)] });
  }
  expect((await present(north, eye(2)))[0]).toBe('Wait');
  await north.press('Supervisor');
  await north.page.getByRole('dialog').getByText('Clear a lockout').click();
  await asSupervisor('Clear a lockout', 'not the passphrase');
  await north.page.getByRole('dialog').getByRole('alert').waitFor();
  await asSupervisor('Clear a lockout');
  await north.sees('The lockout is cleared');
  expect((await present(north, eye(2)))[0]).toBe('Match');

  await north.press('Supervisor');
  await north.field('ID').fill('P-2');
  await north.field('Accept').check();
  await look(north);
  expect(await nextVerdict(north, () => asSupervisor('Record the decision'))).toEqual([
    'Manual decision',
    'Accepted by the supervisor.',
  ]);

  await leave(north);
  await importReceipt(desk, await exportReceipt(north));
  await desk.press('North gate');
  await desk.page
    .getByRole('row', { name: /P-2 salma Known to me/ })
    .first()
    .waitFor();
});

test('a station past its age limit stops, and the clock going back does not help', async () => {
  const later = await openFiles(south, 31);
  await later.call('station.status');
  await later.session.close();

  await south.unlock(SUPERVISOR);
  await south.sees('Out of date');
  expect(await south.page.getByRole('textbox').count()).toBe(0);
  await look(south);
  await leave(south);
});

test('after a theft everyone verifies at the other station, and the thief gets nothing new', async () => {
  await desk.goTo('Revoke');
  await desk.press(/A station was stolen/);
  await desk.field('Which one').selectOption('South gate');
  await desk.sees('3 people move to a spare key');
  await pressWith(desk, 'Choose a folder', desk.home);
  await desk.sees(`North gate, in ${desk.home}`);
  await desk.field('Reason').fill('Taken overnight');
  await look(desk);
  await desk.press('Retire it and revoke the key');
  await desk.sees('Nobody has to come back');
  await desk.sees('South gate may have held 3 people');
  await look(desk);
  const report = await pressWith(desk, 'Save as CSV');
  await desk.sees('The breach report is saved');
  expect(readFileSync(report, 'utf8')).toContain('Hana Noor');

  const bundle = await desk.page.getByText(join(desk.home, 'North')).innerText();
  await importBundle(south, bundle, 'for another station');
  await importBundle(north, bundle, /^Bundle \d+ is imported/);
  await startVerifying(north);
  for (const subject of [1, 2, 4]) expect((await present(north, eye(subject, 2)))[0]).toBe('Match');
  await leave(north);

  await desk.goTo('Stations');
  await rowOf(desk, 'South gate').getByText('Stolen').waitFor();
  expect(await rowOf(desk, 'South gate').getByRole('button').count()).toBe(1);

  const [stolen, remaining] = [await openFiles(south), await openFiles(north)];
  const { own, across, bitsAgreeing } = await scoresAcross(stolen, remaining, 'P-1', 1);
  const { threshold } = await desk.call('verify.identify', {
    captures: [await holdCapture(desk, 'left-eye', 1, 1)],
  });
  expect(own).toBeGreaterThan(threshold);
  expect(across).toBeLessThan(threshold);
  expect(bitsAgreeing).toBeCloseTo(0.5, 1);
});

test('an erasure names the station that still holds the person', async () => {
  await openPerson(desk, 'Yusuf Demir');
  await personAction(desk, 'Erase');
  await desk.field('I understand that this cannot be undone').check();
  await desk.press('Erase for good');
  await desk.sees('until they import a new bundle: North gate.');
  await desk.press('Done');
});

test('an ordinary retirement wipes the station, and its receipt says so', async () => {
  await north.unlock(SUPERVISOR);
  await desk.goTo('Stations');
  await desk.press('North gate');
  await desk.press('Actions');
  await desk.page.getByRole('menuitem', { name: 'Retire' }).click();
  await desk.field('Reason').fill('The camp has closed');
  await desk.press('Retire');
  await desk.sees('Retired, not yet wiped');

  await leave(north);
  await importBundle(north, await exportBundle(desk, 'North gate'), 'are wiped');
  expect(await north.button('Start verifying').count()).toBe(0);
  await importReceipt(desk, await exportReceipt(north));
  await rowOf(desk, 'North gate').getByText('Retired and wiped').waitFor();
});
