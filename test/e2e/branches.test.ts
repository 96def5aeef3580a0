import { expect, test } from 'vitest';
import {
  carryBundle,
  exportReceipt,
  importReceipt,
  pair,
  present,
  startVerifying,
} from '../support/attendant.ts';
import { expectOddAsText, LONG_ODD } from '../support/odd-text.ts';
import { captureSite, enrollDirectly, images, startEnrolling } from '../support/officer.ts';
import { TestWindow } from '../support/window.ts';

const BRANCHES = 'Branch desks';

test('two branches feed one registry, an administrator settles their clashes, and a station verifies everyone', async () => {
  await using desk = await TestWindow.desk({ enrollSites: ['left-eye'] });
  await desk.call('groups.add', { group: 'Camp' });
  await desk.call('policy.set', { stationImageFiles: true });
  await using east = await pair(desk, 'East');
  await using west = await pair(desk, 'West');

  await startEnrolling(east, 'E-1', 'Nadia Karim');
  await captureSite(east, images(east, 'left-eye', 1));
  await east.press('Enroll');
  await east.sees('Nadia Karim is enrolled');
  await enrollDirectly(east, 'X-7', 'Yusuf Demir', 2);
  await enrollDirectly(west, 'W-1', `Nadya Kareem ${LONG_ODD}`, 1, 1);
  await enrollDirectly(west, 'X-7', 'Hana Noor', 3);
  await enrollDirectly(west, 'W-3', 'Sami Aziz', 4);

  await east.goTo('Main desk');
  await east.sees('2 enrollments are not yet acknowledged');
  await east.sees('None has been exported');
  await exportReceipt(east);
  await east.sees('2 have been exported');
  await east.expectAccessible();

  // That stick is lost, and the next one carries the same work.
  const receipt = await exportReceipt(east);
  await importReceipt(desk, receipt, BRANCHES);
  await desk.sees('2 enrollments are now in the registry');
  await importReceipt(desk, receipt, BRANCHES);
  await desk.sees('already merged');
  await importReceipt(desk, await exportReceipt(west), BRANCHES);
  await desk.sees('2 enrollments wait for a decision');
  await expectOddAsText(desk);
  await desk.expectAccessible();
  expect(await desk.call('people.find', { person: 'W-1' })).toBeNull();

  const review = (name: RegExp) =>
    desk.page.getByRole('row', { name }).getByRole('button', { name: 'Review' }).click();
  await review(/Nadya Kareem/);
  await desk.sees('Nadia Karim');
  await desk.sees(/^Score 0\.\d{3}$/);
  await desk.field('Discard this enrollment').check();
  await desk.field('Reason').fill('She enrolled twice');
  await expectOddAsText(desk);
  await desk.expectAccessible();
  await desk.press('Record the decision');
  await review(/Hana Noor/);
  await desk.sees('X-7 is Yusuf Demir');
  await desk.field('Another person: accept under a new ID').check();
  await desk.field('New ID').fill('X-8');
  await desk.field('Reason').fill('One slip was used twice');
  await desk.press('Record the decision');
  await desk.page.getByText('Waiting for a decision').waitFor({ state: 'detached' });

  await carryBundle(desk, east, 'East', BRANCHES);
  await east.sees('The main desk has every enrollment made here');

  await using station = await pair(desk, 'Gate', { group: 'Camp' });
  await startVerifying(station);
  for (const [index, id] of ['E-1', 'X-7', 'X-8', 'W-3'].entries()) {
    const [probe] = images(desk, 'left-eye', index + 1, [2]);
    expect(await present(station, probe)).toEqual(expect.arrayContaining(['Match', id]));
  }
  expect([desk, east, west, station].flatMap(({ pageErrors }) => pageErrors)).toEqual([]);
}, 600_000);
