import { expect, test } from 'vitest';
import { PASSPHRASE, refusal, TestDesk } from '../../support/desk.ts';
import { encodePng } from '../../support/images.ts';

const consent = { givenBy: 'person' };
const approver = { operator: 'admin', passphrase: PASSPHRASE };
const blank = encodePng({ width: 320, height: 280, pixels: new Uint8Array(320 * 280).fill(128) });

const templateCount = ({ registry }) => registry.database.value('SELECT count(*) FROM templates');
const actionsOf = async (desk, person) =>
  (await desk.call('people.page', { person })).history.map(({ action }) => action).reverse();

test('an enrollment stores a template under every key, and who consented to which wording', async () => {
  const desk = await TestDesk.create({ spares: 3 });
  await desk.call('consent.setWording', { text: 'May we?' });
  const { version } = await desk.call('consent.wording');
  await desk.enroll('1', 1, { consent: { givenBy: 'guardian', guardian: 'Her aunt' } });
  expect((await desk.call('keys.list')).keys.map(({ covered }) => covered)).toEqual([
    1, 1, 1, 1, 1,
  ]);
  expect((await desk.call('people.page', { person: '1' })).consents).toMatchObject([
    { wordingVersion: version, givenBy: 'guardian', guardian: 'Her aunt' },
  ]);
});

test('a refusal of consent stores nobody', async () => {
  const desk = await TestDesk.create();
  await desk.call('consent.refuse', { person: '1' });
  expect(desk.registry.log.ofAction('consent-refused')).toHaveLength(1);
  expect([desk.registry.people.count(), templateCount(desk)]).toEqual([0, 0]);
});

test('empty captures are retakes: never a template, a match, a non-match or a duplicate', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  const before = templateCount(desk);
  for (const site of ['left-eye', 'left-index']) {
    const { id } = await desk.call('capture.fromFile', { site, bytes: Uint8Array.from(blank) });
    const outcomes = [
      await desk.call('enroll.submit', { person: '2', consent, captures: [id] }),
      await desk.call('enroll.submit', { person: '3', consent, captures: [id] }),
      await desk.call('verify.person', { person: '1', captures: [id] }),
      await desk.call('verify.identify', { captures: [id] }),
    ];
    for (const result of outcomes) expect(result).toEqual(outcomes[0]);
    expect(outcomes[0]).toMatchObject({ outcome: 'retake', site });
  }
  expect(templateCount(desk)).toBe(before);
  expect(await actionsOf(desk, '1')).toEqual(['enrolled']);
});

test('samples of two eyes are not combined, and one eye is not taken as two sites', async () => {
  const desk = await TestDesk.create();
  const submit = (captures) => desk.call('enroll.submit', { person: '1', consent, captures });
  const [first, second, stranger] = [
    await desk.capture(1, 0),
    await desk.capture(1, 1),
    await desk.capture(2, 0),
  ];
  expect(await submit([first, stranger, second])).toMatchObject({
    reason: 'samples-differ',
    capture: stranger,
  });
  const asRight = await desk.capture(1, 2, 'right-eye');
  expect((await submit([first, asRight])).reason).toBe('same-as-other-site');
  expect((await submit([first, second])).outcome).toBe('enrolled');
  expect((await submit([asRight])).reason).toBe('same-as-other-site');
});

test.each(['left-eye', 'left-index'])(
  'a likely duplicate %s is shown, and only an administrator’s reason lets it through',
  async (site) => {
    const desk = await TestDesk.create();
    await desk.enroll('1', 1, { site, name: 'First' });
    await desk.become('officer');
    const again = (more?) =>
      desk.enroll('2', 1, { site: site.replace('left', 'right'), take: 1, ...more });

    const { outcome, candidates } = await again();
    expect(outcome).toBe('duplicate');
    expect(candidates).toMatchObject([{ person: '1', name: 'First', site }]);
    expect(candidates[0].score).toBeGreaterThan(candidates[0].threshold);
    expect(await desk.call('people.find', { person: '2' })).toBeNull();

    const stop = { candidate: '1', reason: 'The same person' };
    expect(await refusal(desk.call('enroll.stopDuplicate', stop))).toBe('administrator-needed');
    await desk.call('enroll.stopDuplicate', { ...stop, approver });

    const allowDuplicate = 'Seen side by side';
    expect(await refusal(again({ allowDuplicate }))).toBe('administrator-needed');
    const self = { operator: 'officer', passphrase: PASSPHRASE };
    expect(await refusal(again({ allowDuplicate, approver: self }))).toBe('administrator-needed');
    expect((await again({ allowDuplicate, approver })).outcome).toBe('enrolled');
    expect((await desk.call('people.page', { person: '2' })).history[0].reason).toBe(
      allowDuplicate,
    );
  },
);

test('a required site is named until it is captured or excepted, and then never asked for', async () => {
  const desk = await TestDesk.create();
  await expect(desk.enroll('1', 1, { complete: true })).rejects.toThrow('Right eye: not captured');
  expect(desk.registry.people.count()).toBe(0);

  const exceptions = [{ site: 'right-eye', reason: 'Prosthesis' }];
  const { person } = await desk.enroll('1', 1, { complete: true, exceptions });
  expect(person.sites).toMatchObject([{ exception: null }, { exception: 'Prosthesis' }]);
  await desk.call('policy.set', { verifySites: 2 });
  expect((await desk.verify('1', 1)).outcome).toBe('match');
  expect(await refusal(desk.verify('1', 2, { site: 'right-eye' }))).toBe('site-excepted');
});

test('someone with no usable site is enrolled, and can be accepted by hand', async () => {
  const desk = await TestDesk.create();
  const exceptions = ['left-eye', 'right-eye'].map((site) => ({ site, reason: 'Cataract' }));
  await desk.call('enroll.submit', {
    person: '1',
    consent,
    captures: [],
    exceptions,
    complete: true,
  });
  await desk.call('verify.manual', { person: '1', decision: 'accepted', reason: 'Known to me' });
  expect(await actionsOf(desk, '1')).toEqual(['enrolled', 'manually-accepted']);
});

test('an officer adds or replaces a site only after a match on one that the person has', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('1', 1);
  await desk.become('officer');
  const before = templateCount(desk);
  const addFinger = (more?) => desk.enroll('1', 7, { site: 'left-index', ...more });

  expect(await refusal(addFinger())).toBe('proof-needed');
  expect(await refusal(addFinger({ proof: await desk.capture(2) }))).toBe('proof-failed');
  expect(await refusal(desk.enroll('1', 2, { name: 'Impostor' }))).toBe('proof-failed');
  const exceptions = [{ site: 'left-eye', reason: 'Gone' }];
  const erasing = desk.call('enroll.submit', { person: '1', consent, captures: [], exceptions });
  expect(await refusal(erasing)).toBe('proof-needed');
  expect(templateCount(desk)).toBe(before);
  expect(await actionsOf(desk, '1')).toEqual(['enrolled', 'not-matched', 'not-matched']);

  expect((await addFinger({ proof: await desk.capture(1) })).outcome).toBe('enrolled');
  expect((await desk.enroll('1', 1, { take: 2 })).outcome).toBe('enrolled');
  expect((await desk.enroll('1', 2, { approver })).outcome).toBe('enrolled');
  expect(templateCount(desk)).toBe(2 * before);
  expect((await desk.verify('1', 1)).outcome).toBe('no-match');
  expect((await desk.verify('1', 2)).outcome).toBe('match');
});

test('an enrollment that fails as it is stored leaves nothing, and can be sent again', async () => {
  const desk = await TestDesk.create();
  const { database } = desk.registry;
  database.run(
    `CREATE TEMP TRIGGER fault BEFORE INSERT ON templates WHEN new.key > 2
     BEGIN SELECT raise(ABORT, 'fault'); END`,
  );
  const request = { person: '1', consent, captures: [await desk.capture(1, 0)] };
  await expect(desk.call('enroll.submit', request)).rejects.toThrow();
  expect([desk.registry.people.count(), templateCount(desk)]).toEqual([0, 0]);
  database.run('DROP TRIGGER fault');
  expect((await desk.call('enroll.submit', request)).outcome).toBe('enrolled');
});
