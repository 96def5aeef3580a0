import { expect, test } from 'vitest';
import { formatMessage } from '../../shared/messages/index.ts';
import { askToLeave, nextVerdict, present, scan } from '../support/attendant.ts';
import { DAY, PASSPHRASE, TestDesk } from '../support/desk.ts';
import { images, pickFiles } from '../support/officer.ts';
import { TestStation } from '../support/stations.ts';
import { TestWindow } from '../support/window.ts';

/** A station whose bundle is some days old, in a window that its attendant has unlocked. */
async function attend(desk: TestDesk, daysOld = 0) {
  await desk.call('operators.add', { name: 'vera', role: 'verifier', passphrase: PASSPHRASE });
  const station = await TestStation.paired(desk, '<i>North</i> "gate"');
  station.clockOffset = daysOld * DAY;
  await station.call('station.status');
  await station.session.close();
  const window = await TestWindow.launch({ registry: station.folder });
  await window.unlock({ operator: 'vera', passphrase: PASSPHRASE });
  return window;
}

test('an unattended station that asks for cards takes no ID in their place, and names nobody', async () => {
  const desk = await TestDesk.create();
  await desk.call('policy.set', { stationAsksFor: 'card', stationAttended: false });
  await desk.enroll('P-1', 1, { name: 'Nadia Karim' });
  const { card } = await desk.call('cards.issue', {
    person: 'P-1',
    captures: [await desk.capture(1)],
  });
  await using window = await attend(desk);
  await window.sees('Scan your card');
  await window.sees('Unattended');
  await window.expectAccessible();

  const withCard = await nextVerdict(window, async () => {
    await scan(window, card);
    await pickFiles(window, images(window, 'left-eye', 1, [2]));
  });
  expect(withCard).toEqual(['Match', 'Please go on.']);
  const withId = await nextVerdict(window, () => scan(window, 'P-1'));
  expect(withId).toEqual(['Refused', expect.stringContaining('asks for a card')]);

  await askToLeave(window, { operator: 'admin', passphrase: PASSPHRASE });
  await window.button('Unlock').waitFor();
  expect(window.pageErrors).toEqual([]);
});

test('a card holder who gives an ID, and someone whose dates have passed, hear so before any capture', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('P-1', 1);
  await desk.enroll('P-2', 2);
  const captures = [await desk.capture(1)];
  const { card } = await desk.call('cards.issue', { person: 'P-1', captures });
  await desk.call('people.update', { person: 'P-2', validUntil: '2020-01-31' });
  await using window = await attend(desk);

  const give = async (id: string) => (await nextVerdict(window, () => scan(window, id))).join(' ');
  expect(await give('P-2')).toMatch(/^Refused .*2020/);
  expect(await give('P-1')).toMatch(/^Refused P-1 has a card/);
  await window.expectAccessible();
  const [word] = await nextVerdict(window, async () => {
    await scan(window, card);
    await window.page.locator('[data-look=ready]').getByText('P-1').waitFor();
    await pickFiles(window, images(window, 'left-eye', 1, [2]));
  });
  expect(word).toBe('Match');
  expect(window.pageErrors).toEqual([]);
});

test('an ageing station warns and still verifies, keeps names as text, and reads right to left', async () => {
  const desk = await TestDesk.create();
  await desk.enroll('P-1', 1, { name: '<b>Nadia</b> \u202EKarim' });
  await desk.enroll('P-2', 2, { name: 'W'.repeat(200) });
  await using window = await attend(desk, 25);
  await window.sees('The data here is 25 days old');
  await window.sees('<i>North</i> "gate"');
  expect(await present(window, images(window, 'left-eye', 1, [1])[0], 'P-1')).toEqual(
    expect.arrayContaining(['Match', '<b>Nadia</b> \u202EKarim']),
  );
  await scan(window, 'P-2');
  await window.sees('WWW');
  const fits = (sign) =>
    sign.scrollWidth <= sign.clientWidth && sign.scrollHeight <= sign.clientHeight;
  expect(await window.page.locator('[data-look]').evaluate(fits)).toBe(true);
  await window.expectAccessible();

  await window.prefer({ language: 'ar', theme: 'dark' });
  await window.expectAccessible();
  const [word] = await nextVerdict(window, () => scan(window, 'nobody'));
  expect(word).toBe(formatMessage('ar', 'verdict.refused'));
  await window.expectAccessible();
  expect(window.pageErrors).toEqual([]);
});
