// Writes the files that test/formats holds every release to: registries, a backup, a bundle and
// receipts of synthetic people, with the images that must go on matching them.
// npm run script -- make-format-files [SET]
// A released set is never made again. A new format gets a new set beside it.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Session } from '../main/workflows/session.ts';
import type { Site } from '../shared/sites.ts';
import { encodePng, syntheticImage } from '../test/support/images.ts';

/** Each site's synthetic subject. */
type Subjects = Partial<Record<Site, number>>;

const PEOPLE = {
  eyes: { 'left-eye': 1, 'right-eye': 2 },
  finger: { 'left-index': 11 },
  'card-holder': { 'left-eye': 3, 'right-index': 12 },
  reissued: { 'left-eye': 4, 'left-middle': 13 },
  erased: { 'left-eye': 5 },
  'at-branch': { 'left-eye': 6 },
  stranger: { 'left-eye': 9, 'left-index': 19 },
} satisfies Record<string, Subjects>;
type Person = keyof typeof PEOPLE;

const MADE_AT = Date.UTC(2027, 0, 4, 12);
const TAKES = { enrolled: 0, probe: 1, card: 2 };
const passphrase = 'lantern walrus copper meadow';
const administrator = { operator: 'admin', passphrase };

const set = join(import.meta.dirname, '../test/formats/sets', process.argv[2] ?? '1');
const scratch = mkdtempSync(join(tmpdir(), 'veilmark-formats-'));
const made = join(scratch, 'made');
const started = Date.now();
const now = (): number => MADE_AT + Date.now() - started;
const [desk, station, branch] = [
  join(made, 'desk'),
  join(made, 'station'),
  join(scratch, 'branch'),
].map((folder) => new Session({ folder, now }));

const sitesOf = (person: Person): [Site, number][] =>
  Object.entries(PEOPLE[person]) as [Site, number][];

async function capture(at: Session, person: Person, take: number): Promise<string[]> {
  const captures: string[] = [];
  for (const [site, subject] of sitesOf(person)) {
    const bytes = encodePng(syntheticImage(site, subject, take));
    captures.push((await at.call('capture.fromFile', { site, bytes })).id);
  }
  return captures;
}

async function enroll(at: Session, person: Person): Promise<void> {
  const { outcome } = await at.call('enroll.submit', {
    person,
    name: `Synthetic ${person}`,
    consent: { givenBy: 'person' },
    captures: await capture(at, person, TAKES.enrolled),
  });
  assert.equal(outcome, 'enrolled', person);
}

/** Returns the peer's code. */
async function pair(peer: Session, name: string, role: object): Promise<string> {
  const request = join(made, `${name}.request`);
  const { code } = await peer.call('station.init', { ...administrator, file: request });
  const approved = await desk.call('stations.approve', { file: request, name, code, ...role });
  const file = join(scratch, 'bundle');
  await desk.call('bundle.export', { station: name, file });
  await peer.call('bundle.import', { file, code: approved.code });
  return code;
}

/** Returns each person's sites. */
function writeProbes(): Record<string, Site[]> {
  mkdirSync(join(made, 'probes'));
  const people = (Object.keys(PEOPLE) as Person[]).filter((person) => person !== 'erased');
  for (const person of people) {
    for (const [site, subject] of sitesOf(person)) {
      const image = encodePng(syntheticImage(site, subject, TAKES.probe));
      writeFileSync(join(made, 'probes', `${person}.${site}.png`), image);
    }
  }
  return Object.fromEntries(people.map((one) => [one, sitesOf(one).map(([site]) => site)]));
}

async function makeFiles(): Promise<object> {
  const { recoveryKey } = await desk.call('session.create', { ...administrator, spares: 2 });
  await desk.call('groups.add', { group: 'gate' });
  await desk.call('policy.set', { stationImageFiles: true });
  for (const role of ['verifier', 'auditor'] as const)
    await desk.call('operators.add', { name: role, role, passphrase });
  for (const person of ['eyes', 'finger', 'card-holder', 'reissued', 'erased'] as const)
    await enroll(desk, person);
  const captures = await capture(desk, 'card-holder', TAKES.card);
  const issued = await desk.call('cards.issue', { person: 'card-holder', captures });
  assert.equal(issued.outcome, 'issued');
  await pair(branch, 'branch', { branch: true });
  await desk.call('revoke.person', { person: 'reissued', reason: 'Their templates leaked' });

  const stationCode = await pair(station, 'station', { group: 'gate' });
  const firstReceipt = { file: join(scratch, 'receipt') };
  await station.call('receipt.export', firstReceipt);
  await desk.call('receipt.import', firstReceipt);

  // These are left in transit, for the tests to import.
  await enroll(desk, 'reissued');
  await desk.call('people.erase', { person: 'erased' });
  await desk.call('bundle.export', { station: 'station', file: join(made, 'station.bundle') });
  await station.call('verify.identify', { captures: await capture(station, 'eyes', TAKES.probe) });
  await station.call('receipt.export', { file: join(made, 'station.receipt') });
  await enroll(branch, 'at-branch');
  await branch.call('receipt.export', { file: join(made, 'branch.receipt') });
  await desk.call('backup.make', { file: join(made, 'desk.veilmark-backup') });

  const { card } = issued;
  return { madeAt: now(), passphrase, recoveryKey, card, stationCode, sites: writeProbes() };
}

try {
  const facts = await makeFiles().finally(() =>
    Promise.all([desk, station, branch].map((session) => session.close())),
  );
  writeFileSync(join(made, 'facts.json'), `${JSON.stringify(facts, null, 2)}\n`);
  rmSync(set, { recursive: true, force: true });
  cpSync(made, set, { recursive: true, filter: (file) => !/\.lock$|branch\.request$/.test(file) });
  console.log(`Wrote ${set}`);
} finally {
  rmSync(scratch, { recursive: true });
}
