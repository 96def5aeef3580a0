// Times each command, and each long piece of work, on a large registry.
// npm run script -- measure-scale PEOPLE [CACHE_FOLDER]
import { strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { root } from '../bin/launch.js';
import { PASSPHRASE_COST } from '../main/store/accounts.ts';
import { SUBJECTS, timeDesk } from '../main/workflows/bench/desk.ts';
import { syntheticId } from '../main/workflows/bench/fill.ts';
import { range, timeEach } from '../main/workflows/bench/stopwatch.ts';
import { Session } from '../main/workflows/session.ts';
import type { GreyImage } from '../shared/capture.ts';
import type { Site } from '../shared/sites.ts';
import { syntheticFile, syntheticImage } from '../test/support/images.ts';
import { ADMIN, CHEAP, largeRegistry, UNWATCHED } from './large-registry.ts';

const A_DAY = 200;

const people = Number(process.argv[2]);
using registry = await largeRegistry(people, process.argv[3]);
const inScratch = (name: string): string => join(registry.scratch, name);

let progressTimes: number[] = [];
const open = (folder: string): Session =>
  new Session({ folder, passphraseCost: CHEAP, emit: () => progressTimes.push(performance.now()) });

/** `stallMs` is the longest that another call would have waited, `silentMs` the longest without progress. */
async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  await sleep(5);
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  progressTimes = [start];
  const result = await work();
  const [end, { user, system }] = [performance.now(), process.cpuUsage(cpu)];
  await sleep(5);
  stalls.disable();
  const figures = {
    ms: end - start,
    cpuMs: (user + system) / 1000,
    stallMs: stalls.max / 1e6,
    silentMs: progressTimes.reduce(
      (most, at, next) => Math.max(most, (progressTimes[next + 1] ?? end) - at),
      0,
    ),
    memoryMb: process.memoryUsage.rss() / 2 ** 20,
  };
  console.log(
    name.padEnd(28),
    ...Object.entries(figures).map(([key, value]) => `${key} ${value.toFixed(0).padEnd(7)}`),
  );
  return result;
}

const desk = open(registry.folder);
const call: Session['call'] = (name, input) => step(name, () => desk.call(name, input));
const [person, reason] = [syntheticId(people >> 1), 'Measuring'];

await step('unlock, ready to search', async () => {
  await desk.call('session.unlock', ADMIN);
  await desk.workspace!.gallery.catchUp((done, total) =>
    desk.options.emit({
      type: 'progress',
      call: 'session.unlock',
      progress: { stage: 'loading-gallery', done, total },
    }),
  );
});
await desk.workspace!.engine.warmUp();
console.log(JSON.stringify(await timeDesk(desk, 'left-eye', UNWATCHED)));
const { operator, passphrase } = { ...ADMIN, operator: 'typist' };
desk.options.passphraseCost = PASSPHRASE_COST;
await desk.call('operators.add', { name: operator, role: 'officer', passphrase });
desk.options.passphraseCost = CHEAP;
await desk.close();

// A command gets its engine ready while it checks the passphrase, so this one has its real cost.
const unlockMs = async (credentials: typeof ADMIN): Promise<number> =>
  median(
    await timeEach(range(5), async () => {
      await desk.call('session.unlock', credentials);
      await desk.close();
    }),
  );
const passphraseMs = (await unlockMs({ operator, passphrase })) - (await unlockMs(ADMIN));
console.log('the passphrase'.padEnd(28), 'ms', passphraseMs.toFixed(0));

const env = {
  ...process.env,
  VEILMARK_REGISTRY: registry.folder,
  VEILMARK_OPERATOR: operator,
  VEILMARK_PASSPHRASE: passphrase,
};
const eye = (subject: number): string[] => [
  '--site',
  'left-eye',
  syntheticFile(registry.scratch, 'left-eye', subject, 1),
];
const COMMANDS: Record<string, (run: number) => string[]> = {
  verify: () => ['verify', '--person', 'iris-1', ...eye(1)],
  identify: () => ['identify', ...eye(1)],
  enroll: (run) => ['enroll', '--person', `new-${run}`, '--consent', ...eye(100 + run)],
  'people list': () => ['people', 'list', '--limit', '50'],
};
for (const [name, argsOf] of Object.entries(COMMANDS)) {
  const times = await timeEach(range(5).map(argsOf), (args) =>
    execFileSync('node', [join(root, 'bin/veilmark.js'), ...args], { env, stdio: 'ignore' }),
  );
  console.log(
    `veilmark ${name}`.padEnd(28),
    'ms',
    (median(times) - passphraseMs).toFixed(0),
    'besides',
  );
}

await desk.call('session.unlock', ADMIN);
await call('people.counts');
await call('people.list', {});
await step('people.list, searching', () => desk.call('people.list', { search: 'person 777' }));
await step('people.list, last page', () => desk.call('people.list', { offset: people - 50 }));
await call('people.page', { person });
await call('keys.list');
await call('backup.status');
await call('audit.log', { until: '2000-01-01' });
await call('audit.templates', { modality: 'vein', key: 'desk' });
const { findings } = await call('audit.run');
console.log('findings:', findings.map(({ code }) => code).join() || 'none');
await call('people.export', { file: inScratch('people.csv') });
await call('backup.make', { file: inScratch('backup') });
rmSync(inScratch('backup'));

const stick = { file: inScratch('stick') };

async function pair(name: string, role: { group: string } | { branch: true }) {
  const peer = open(inScratch(name));
  const asked = await peer.call('station.init', { ...ADMIN, operator: 'supervisor', ...stick });
  const { code } = await desk.call('stations.approve', {
    ...stick,
    name,
    ...role,
    code: asked.code,
  });
  return {
    peer,
    async send(what: string): Promise<void> {
      await step(`bundle.export, ${what}`, () =>
        desk.call('bundle.export', { station: name, ...stick }),
      );
      console.log('megabytes:', Math.round(statSync(stick.file).size / 1e6));
      await step(`bundle.import, ${what}`, () => peer.call('bundle.import', { ...stick, code }));
    },
    async report(what: string): Promise<void> {
      await step(`receipt.export, ${what}`, () => peer.call('receipt.export', stick));
      await step(`receipt.import, ${what}`, () => desk.call('receipt.import', stick));
    },
  };
}

const hold = async ({ workspace }: Session, image: GreyImage, site: Site): Promise<string> =>
  (await workspace!.captures.take({ image }, site, 'synthetic')).id;

const gate = await pair('gate', { group: 'camp' });
await gate.send('everyone');
await gate.report('station');
await call('revoke.person', { person, reason });
await call('people.erase', { person: syntheticId(people >> 2) });
await call('stations.list');
await gate.send('two changes');
await gate.peer.workspace!.gallery.catchUp();
await gate.peer.workspace!.engine.warmUp();
const verdicts = await timeEach(
  range(2 * SUBJECTS).map((run) => syntheticImage('left-eye', run % SUBJECTS, 2 + run)),
  async (frame) => {
    const captures = [await hold(gate.peer, frame, 'left-eye')];
    strictEqual((await gate.peer.call('verify.identify', { captures })).outcome, 'match');
  },
);
console.log(
  'frame to verdict'.padEnd(28),
  'ms',
  median(verdicts).toFixed(0),
  'worst',
  Math.max(...verdicts).toFixed(0),
);
await gate.peer.close();

const branch = await pair('branch', { branch: true });
await branch.send('to a branch');
for (const visitor of range(A_DAY)) {
  const captures = [
    await hold(branch.peer, syntheticImage('left-eye', 1000 + 2 * visitor, 0), 'left-eye'),
    await hold(branch.peer, syntheticImage('right-eye', 1001 + 2 * visitor, 0), 'right-eye'),
  ];
  await branch.peer.call('enroll.submit', {
    person: `B-${visitor}`,
    consent: { givenBy: 'person' },
    captures,
  });
}
await branch.report(`${A_DAY} people`);
await branch.peer.close();

await call('groups.add', { group: 'other', confirm: true });
await call('revoke.previewGroup', { group: 'camp' });
await call('revoke.group', { group: 'camp', reason, confirm: true });
await step('wiping its templates', () => desk.workspace!.wiper.finish());

const roster = inScratch('roster.csv');
writeFileSync(
  roster,
  `id,name\n${range(people)
    .map((row) => `R-${row},Roster person ${row}\n`)
    .join('')}`,
);
await call('people.import', { file: roster });
await desk.call('operators.add', { name: 'leaver', role: 'officer', passphrase: ADMIN.passphrase });
await call('operators.disable', { name: 'leaver' });
await desk.close();
console.log('peak memoryMb', Math.round(process.resourceUsage().maxRSS / 1024));
