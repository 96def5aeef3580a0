// Times bundles, receipts, a station's verdict, a theft and a branch's day on synthetic people.
// ELECTRON_RUN_AS_NODE=1 npx electron --conditions=source scripts/measure-stations.ts [PEOPLE] [DAY] [KEEP]
// KEEP is a folder that holds the filled registry from one run to the next.
import { cpSync, existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { drawCapture } from '../main/biometrics/synthetic/draw.ts';
import { fillWithSyntheticPeople } from '../main/workflows/bench/fill.ts';
import { Session } from '../main/workflows/session.ts';

const [people = 100_000, day = 200] = process.argv.slice(2, 4).map(Number);
const kept = process.argv[4];
const scratch = mkdtempSync(join(tmpdir(), 'veilmark-measure-'));
const file = join(scratch, 'stick');
const administrator = { operator: 'admin', passphrase: 'lantern walrus copper meadow' };
const task = { report() {}, signal: new AbortController().signal };
const reason = 'Measuring';
const [desk, north, south, branch] = ['desk', 'north', 'south', 'branch'].map(
  (name) => new Session({ folder: join(scratch, name) }),
);

async function timed(label, work) {
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  const seconds = [(performance.now() - start) / 1e3, (user + system) / 1e6];
  const [wall, busy] = seconds.map((value) => value.toFixed(1));
  const [size, memory] = [statSync(file).size, process.memoryUsage.rss()].map((bytes) =>
    Math.round(bytes / 1e6),
  );
  console.log(`${label}: ${wall} s (${busy} s of CPU), file ${size} MB, memory ${memory} MB`);
  return result;
}

async function pair(peer, name, role) {
  const { code } = await peer.call('station.init', { ...administrator, file });
  return (await desk.call('stations.approve', { file, name, code, ...role })).code;
}

const capture = async ({ workspace }, image, site) =>
  (await workspace.captures.take({ image }, site, 'synthetic')).id;

async function enroll(session, subject) {
  const captures = [
    await capture(session, drawCapture('iris', 2 * subject, 0), 'left-eye'),
    await capture(session, drawCapture('iris', 2 * subject + 1, 0), 'right-eye'),
  ];
  const consent = { givenBy: 'person' };
  return session.call('enroll.submit', { person: `P-${subject}`, consent, captures });
}

async function measureVerdict() {
  const times = [];
  for (let take = 1; take <= 21; take++) {
    const image = drawCapture('iris', 0, take);
    const start = performance.now();
    const captures = [await capture(north, image, 'left-eye')];
    const { outcome } = await north.call('verify.identify', { captures });
    if (outcome === 'match') times.push(performance.now() - start);
  }
  // The first also loads the gallery, which a window does on unlocking.
  const [first, ...later] = times.map(Math.round);
  console.log(
    `Frame to verdict: median ${median(later)} ms, worst ${Math.max(...later)} ms of ${later.length} matches; first ${first} ms`,
  );
}

async function fillDesk() {
  const { folder } = desk.options;
  if (kept && existsSync(kept)) return cpSync(kept, folder, { recursive: true });
  await desk.call('session.create', { ...administrator, spares: 2 });
  await desk.call('groups.add', { group: 'gate' });
  const { keys } = desk.workspace.registry;
  const used = [keys.own(), keys.activeIn('gate'), keys.spares('stations')[0]];
  await fillWithSyntheticPeople(desk.workspace, people, task, { keys: used });
  await desk.call('session.lock');
  if (kept) cpSync(folder, kept, { recursive: true });
}

try {
  await fillDesk();
  await desk.call('session.unlock', administrator);
  const code = await pair(north, 'north', { group: 'gate' });
  await pair(south, 'south', { group: 'gate' });
  await pair(branch, 'branch', { branch: true });
  const send = async (label, peer, station) => {
    await timed(`${label}, export`, () => desk.call('bundle.export', { station, file }));
    await timed(`${label}, import`, () => peer.call('bundle.import', { file, code }));
  };
  const report = async (label, peer) => {
    await timed(`${label}, export`, () => peer.call('receipt.export', { file }));
    return timed(`${label}, import`, () => desk.call('receipt.import', { file }));
  };

  await send('Whole bundle', north, 'north');
  await send('Whole bundle again', north, 'north');
  await report('Receipt', north);
  await enroll(desk, 0);
  await send('Bundle of changes', north, 'north');
  await measureVerdict();

  const { bundles } = await timed('Theft', () =>
    desk.call('stations.reportTheft', { station: 'south', reason }),
  );
  await timed('Wiping the old key at the desk', () => desk.workspace.wiper.finish());
  await timed('Bundle under the new key, import', () =>
    north.call('bundle.import', { file: bundles[0].file }),
  );
  await timed('Wiping the old key at the station', () => north.close());

  await send('Branch bundle', branch, 'branch');
  for (let subject = 1; subject <= day; subject++) await enroll(branch, subject);
  const { enrolled, queued } = await report('A day at a branch', branch);
  console.log(`${enrolled} enrolled, ${queued} queued`);
} finally {
  await Promise.all([desk, north, south, branch].map((session) => session.close()));
  rmSync(scratch, { recursive: true });
}
