import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal, TestDesk } from '../../support/desk.ts';
import { TestStation } from '../../support/stations.ts';

const reason = 'Test';
const SEED = Number(process.env.VEILMARK_SEED ?? 20_270_105);
const STEPS = 160;
const SUBJECTS = 6;
const GROUPS = [null, ['gate'], ['camp'], []];

/** What a history may be refused with. Anything else is a fault. */
const EXPECTED = [
  'person-unknown',
  'person-suspended',
  'id-taken',
  'bundle-older',
  'queue-unusable',
];

const kinds = {
  enroll: 4,
  enrollAtBranch: 5,
  revoke: 1,
  erase: 1,
  suspend: 1,
  rename: 1,
  move: 1,
  rekey: 1,
  decide: 2,
  writeBundle: 4,
  takeSomeBundle: 3,
  writeReceipt: 4,
  takeSomeReceipt: 4,
  takeLatest: 4,
};
const step = fc.record({
  kind: fc.constantFrom(...Object.entries(kinds).flatMap(([kind, n]) => Array(n).fill(kind))),
  a: fc.nat(9999),
  b: fc.nat(9999),
});

/** Read straight from the tables, so that it shares no code with bundles. */
function holdings({ registry: { database } }, group, atDesk) {
  const rows = database.all(
    `SELECT uuid, people.id, name, status, suspended, people.issue, groups,
       (SELECT group_concat(site || hex(hash)) FROM templates JOIN keys ON key = keys.number
        WHERE person = people.number AND state = 'active' AND group_name = ?) AS templates
     FROM people ORDER BY uuid`,
    group ?? 'desk',
  );
  const sent = ({ status, groups }) =>
    !atDesk || !group || (status === 'enrolled' && (groups?.includes(group) ?? true));
  return rows.filter(sent).map((row) => ({ ...row, groups: group ? null : row.groups }));
}

test('whatever the history, a station or branch that takes the latest bundle agrees with the desk', async () => {
  const desk = await TestDesk.create({ spares: 12 });
  const peers = [];
  for (const group of ['gate', 'camp', null, null]) {
    const peer = await TestStation.paired(desk, `peer-${peers.length}`, group);
    peers.push(Object.assign(peer, { group, bundles: [], receipts: [] }));
  }
  const branches = peers.slice(2);
  const pick = (list, at) => list[at % list.length];
  const recent = (list, at) => pick(list.slice(-3), at);
  const idOf = (at) => `P-${at % SUBJECTS}`;
  const counts = { changes: 0, whole: 0, enrolled: 0, queued: 0 };

  async function expectAgreement(peer) {
    const unsent = peer.registry.branchWork.unsent().map(({ person }) => person);
    const settled = ({ uuid }) => !unsent.includes(uuid);
    expect(holdings(peer, peer.group, false).filter(settled)).toEqual(
      holdings(desk, peer.group, true).filter(settled),
    );
  }
  async function merge({ file }) {
    const { station, enrolled, queued } = await desk.call('receipt.import', { file });
    expect(station.problems).toEqual([]);
    counts.enrolled += enrolled;
    counts.queued += queued;
  }
  // Mostly under their own ID, and sometimes under another's.
  const enroll = (side, a, b) =>
    side.enroll(idOf(b % 5 === 0 ? b : a), 1 + (a % SUBJECTS), { take: b % 2 });

  const actions = {
    enroll: (a, b) => enroll(desk, a, b),
    enrollAtBranch: (a, b) => enroll(pick(branches, b >> 1), a, b),
    revoke: (a) => desk.call('revoke.person', { person: idOf(a), reason }),
    erase: (a) => desk.call('people.erase', { person: idOf(a) }),
    suspend: (a, b) =>
      desk.call(b % 2 ? 'people.suspend' : 'people.resume', { person: idOf(a), reason }),
    rename: (a, b) => desk.call('people.update', { person: idOf(a), id: idOf(b), name: `N ${b}` }),
    move: (a, b) => desk.call('people.update', { person: idOf(a), groups: pick(GROUPS, b) }),
    rekey: (a) =>
      desk.call('revoke.group', {
        group: pick(['gate', 'camp', 'desk'], a),
        reason,
        confirm: true,
      }),
    async decide(a, b) {
      const { number } = pick((await desk.call('queue.list')).queue, a) ?? {};
      const decision = b % 3 ? 'accept' : 'discard';
      if (number) await desk.call('queue.decide', { number, decision, person: idOf(b), reason });
    },
    writeBundle: async (a) => pick(peers, a).bundles.push(await pick(peers, a).bundle()),
    writeReceipt: async (a) => pick(peers, a).receipts.push(await pick(peers, a).receipt()),
    async takeSomeBundle(a, b) {
      const peer = pick(peers, a);
      if (peer.bundles.length > 0) await peer.take(recent(peer.bundles, b));
    },
    async takeSomeReceipt(a, b) {
      const { receipts } = pick(peers, a);
      if (receipts.length > 0) await merge(recent(receipts, b));
    },
    async takeLatest(a) {
      const peer = pick(peers, a);
      const bundle = await peer.bundle();
      peer.bundles.push(bundle);
      counts[bundle.scope]++;
      expect(await refusal(peer.take(bundle))).toBe('not refused');
      await expectAgreement(peer);
    },
  };

  for (const { kind, a, b } of fc.sample(fc.noBias(step), { seed: SEED, numRuns: STEPS })) {
    await actions[kind](a, b).catch((error) => {
      if (!EXPECTED.includes(error.code)) throw error.cause ?? error;
    });
  }

  for (const peer of peers) await merge(await peer.receipt());
  for (const peer of peers) {
    await peer.update();
    expect(await peer.call('station.status')).toMatchObject({ unsent: 0 });
    await expectAgreement(peer);
    expect((await peer.report()).station).toMatchObject({ pending: 0, problems: [] });
    expect((await peer.call('audit.run')).findings).toEqual([]);
  }
  const { findings } = await desk.call('audit.run');
  expect(findings.filter(({ code }) => code !== 'no-spare')).toEqual([]);
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(0);
});
