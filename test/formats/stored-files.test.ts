// Files that earlier releases wrote. If one stops opening or matching, so do people's own:
// mend the product, and leave the files alone.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { modalityOf } from '../../shared/sites.ts';
import { expectCleanAudit, restore } from '../support/backups.ts';
import { DAY, refusal, TestDesk } from '../support/desk.ts';

const SETS = join(import.meta.dirname, 'sets');
const AT_STATION = ['eyes', 'finger', 'card-holder'];
const AT_DESK = [...AT_STATION, 'reissued'];

describe.each(readdirSync(SETS))('set %s', (set) => {
  const path = (name) => join(SETS, set, name);
  const facts = JSON.parse(readFileSync(path('facts.json'), 'utf8'));

  /** An empty computer, on the day after the files were made. */
  const computer = () =>
    Object.assign(new TestDesk(), { clockOffset: facts.madeAt + DAY - Date.now() });

  async function open(registry, operator = 'admin') {
    const copy = computer();
    cpSync(path(registry), copy.folder, { recursive: true });
    await copy.unlock(operator, facts.passphrase);
    return copy;
  }

  function carry(name, to) {
    const file = join(to.scratch, name);
    cpSync(path(name), file);
    return { file };
  }

  async function probe(at, person, site, presentedAs = site) {
    const bytes = readFileSync(path(`probes/${person}.${site}.png`));
    return [(await at.call('capture.fromFile', { site: presentedAs, bytes })).id];
  }

  /** Each site of each person matches, and a stranger's eye or finger in its place does not. */
  async function expectMatches(at, people) {
    for (const person of people) {
      const card = person === 'card-holder' ? facts.card : undefined;
      const verify = async (captures) =>
        (await at.call('verify.person', { person, captures, card })).outcome;
      for (const site of facts.sites[person]) {
        const other = facts.sites.stranger.find((one) => modalityOf(one) === modalityOf(site));
        expect(await verify(await probe(at, 'stranger', other, site)), site).toBe('no-match');
        expect(await verify(await probe(at, person, site)), `${person} ${site}`).toBe('match');
      }
    }
  }

  async function search(at, person, site) {
    const captures = await probe(at, person, site);
    return (await at.call('verify.identify', { captures })).candidates.map((one) => one.person);
  }

  async function expectSearchesFind(at, people) {
    for (const person of people)
      for (const site of facts.sites[person])
        expect(await search(at, person, site)).toEqual([person]);
    for (const site of facts.sites.stranger) expect(await search(at, 'stranger', site)).toEqual([]);
  }

  test('the registry opens, audits clean and still matches', async () => {
    const desk = await open('desk', 'auditor');
    await expectCleanAudit(desk);
    await desk.unlock('admin', facts.passphrase);
    await expectMatches(desk, AT_DESK);
    await expectSearchesFind(desk, AT_DESK);
    expect(desk.registry.people.nextIssueOf('erased')).toBe(1);
  });

  test('the backup restores on a new computer, audits clean and still matches', async () => {
    const desk = computer();
    const backup = { ...carry('desk.veilmark-backup', desk), recoveryKey: facts.recoveryKey };
    expect(await restore(desk, backup)).toMatchObject({ people: AT_DESK.length });
    await expectCleanAudit(desk);
    await expectMatches(desk, AT_DESK);
  });

  test('the station still matches what it holds, and then what the bundle brings', async () => {
    const station = await open('station', 'verifier');
    await expectMatches(station, AT_STATION);
    expect(station.registry.people.byId('erased')).toBeDefined();

    const imported = await station.call('bundle.import', carry('station.bundle', station));
    expect(imported).toMatchObject({ outcome: 'imported', people: AT_DESK.length });
    expect(station.registry.people.byId('erased')).toBeUndefined();
    await expectMatches(station, ['reissued']);
    await expectSearchesFind(station, ['eyes', 'finger', 'reissued']);
    const captures = await probe(station, 'card-holder', 'left-eye');
    const withoutCard = station.call('verify.person', { person: 'card-holder', captures });
    expect(await refusal(withoutCard)).toBe('card-needed');
    await station.unlock('admin', facts.passphrase);
    await expectCleanAudit(station);
  });

  test('the templates under the spare still match, once a re-keying sends them out', async () => {
    const [desk, station] = [await open('desk'), await open('station')];
    const oldKey = station.registry.keys.own().id;
    await desk.call('revoke.group', { group: 'gate', reason: 'Test' });
    const file = join(desk.scratch, 'bundle');
    await desk.call('bundle.export', { station: 'station', file });
    await station.call('bundle.import', { file });
    expect(station.registry.keys.own().id).not.toBe(oldKey);
    await expectMatches(station, AT_DESK);
  });

  test('the request gives the same code, and the receipts merge', async () => {
    const desk = await open('desk');
    const request = carry('station.request', desk);
    expect(await desk.call('stations.inspect', request)).toEqual({ code: facts.stationCode });

    const fromStation = await desk.call('receipt.import', carry('station.receipt', desk));
    expect(fromStation).toMatchObject({ outcome: 'merged', station: { problems: [] } });
    const { entries } = await desk.call('stations.log', { station: 'station' });
    expect(entries.map(({ person }) => person)).toContain('eyes');

    const fromBranch = await desk.call('receipt.import', carry('branch.receipt', desk));
    expect(fromBranch).toMatchObject({ enrolled: 1, queued: 0, station: { problems: [] } });
    await expectMatches(desk, ['at-branch']);
    await expectCleanAudit(desk);
  });

  test('the probe hashes in the branch’s receipt still find a duplicate', async () => {
    const desk = await open('desk');
    const captures = await probe(desk, 'at-branch', 'left-eye');
    await desk.call('enroll.submit', { person: 'twin', consent: { givenBy: 'person' }, captures });
    await desk.call('receipt.import', carry('branch.receipt', desk));
    expect((await desk.call('queue.list')).queue).toMatchObject([
      { id: 'at-branch', causes: ['duplicate'], candidates: [{ person: 'twin' }] },
    ]);
  });
});
