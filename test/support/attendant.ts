// What people do at stations and branch desks, and on the way between them and the main desk.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { pickFiles } from './officer.ts';
import { TestWindow } from './window.ts';

export const SUPERVISOR = { operator: 'salma', passphrase: 'granite willow saucer 92 drift' };

/** A new name on the stick that goes between the computers. */
export const onStick = (window: TestWindow) => join(window.home, `stick-${randomUUID()}`);

/** Presses a button that opens a file dialog, and answers it. */
export async function pressWith(window: TestWindow, button: string, file = onStick(window)) {
  await window.answerDialogs(file);
  await window.press(button);
  return file;
}

const shownCode = (window: TestWindow, within = 'main') =>
  window.page.locator(within).getByTestId('pairing-code').innerText();

/** A separate application, set up from its first run and paired through the screens of both. */
export async function pair(
  desk: TestWindow,
  name: string,
  { group = null, env = {}, look = async () => {} } = {},
) {
  const peer = await TestWindow.launch({ env });
  await peer.press(/Set up a station/);
  await peer.field('Supervisor’s name').fill(SUPERVISOR.operator);
  await peer.field('New passphrase').fill(SUPERVISOR.passphrase);
  await peer.field('Type it again').fill(SUPERVISOR.passphrase);
  await look(peer);
  const request = await pressWith(peer, 'Save the request');
  await peer.field('I have put the recovery key somewhere safe').check();
  await peer.press('Continue');
  const code = await shownCode(peer);
  await look(peer);

  await desk.goTo(group ? 'Stations' : 'Branch desks');
  await pressWith(desk, 'Approve a request', request);
  await compare(desk, code);
  await desk.field('Name').fill(name);
  if (group) await desk.field('Group').selectOption(group);
  else await desk.sees('as trusted as the main desk');
  await look(desk);
  await desk.press('Approve');
  await desk.sees(`${name} is approved`);
  const deskCode = await shownCode(desk, '[role=dialog]');
  const bundle = await pressWith(desk, 'Export its first bundle');
  await desk.sees(`Bundle 1 for ${name} is saved`);

  await pressWith(peer, 'Import a bundle', bundle);
  await compare(peer, deskCode);
  await look(peer);
  await peer.press('Pair and import');
  await peer.sees(group ? 'Bundle 1 is imported' : 'in the registry');
  return peer;
}

async function compare(window: TestWindow, code: string) {
  const shown = await shownCode(window, '[role=dialog]');
  if (shown !== code) throw new Error(`The codes differ: ${shown} and ${code}`);
  await window.field('The two codes are the same').check();
}

export function rowOf(desk: TestWindow, name: string) {
  return desk.page.getByRole('row').filter({ has: desk.page.getByRole('button', { name }) });
}

export async function exportBundle(desk: TestWindow, name: string, screen = 'Stations') {
  const file = onStick(desk);
  await desk.goTo(screen);
  await desk.answerDialogs(file);
  await rowOf(desk, name).getByRole('button', { name: 'Export a bundle' }).click();
  await desk.sees(`for ${name} is saved`);
  return file;
}

export async function importBundle(peer: TestWindow, file: string, expected: string | RegExp) {
  await peer.goTo('Main desk');
  await pressWith(peer, 'Import a bundle', file);
  await peer.sees(expected);
}

export async function carryBundle(desk: TestWindow, peer: TestWindow, name: string, screen?) {
  await importBundle(peer, await exportBundle(desk, name, screen), /^Bundle \d+ is imported/);
}

export async function exportReceipt(peer: TestWindow) {
  await peer.goTo('Main desk');
  const file = await pressWith(peer, 'Export a receipt');
  await peer.sees('The receipt is saved');
  return file;
}

export async function importReceipt(desk: TestWindow, file: string, screen = 'Stations') {
  await desk.goTo(screen);
  await pressWith(desk, 'Import a receipt', file);
  await desk.sees(/receipt of .* merged/);
}

export async function startVerifying(station: TestWindow) {
  await station.press('Start verifying');
  await station.button('Leave').waitFor();
}

export async function leave(station: TestWindow) {
  await askToLeave(station, SUPERVISOR);
  await station.page.getByRole('navigation').waitFor();
}

export async function askToLeave(station: TestWindow, { operator, passphrase }) {
  await station.press('Leave');
  await station.field('Operator').fill(operator);
  await station.field('Passphrase').fill(passphrase);
  await station.page.keyboard.press('Enter');
}

/** The next verdict's words. The page watches for it, since it is soon gone. */
export async function nextVerdict(station: TestWindow, act: () => Promise<unknown> | unknown) {
  const watch = await station.page.evaluateHandle(() => {
    const sign = () => document.querySelector('[data-look]:not([data-look=ready])');
    let cleared = !sign();
    const { promise, resolve } = Promise.withResolvers();
    const observer = new MutationObserver(() => {
      if (!sign()) cleared = true;
      else if (cleared) {
        observer.disconnect();
        resolve(sign().innerText.split(/\n+/));
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    setTimeout(() => resolve([`No verdict in: ${document.body.innerText}`]), 60_000);
    return { promise };
  });
  await act();
  return watch.evaluate(({ promise }) => promise) as Promise<string[]>;
}

/** As a scanner does it: keys, then Enter, wherever the focus is. */
export const scan = (station: TestWindow, idOrCard: string) =>
  station.page.keyboard.type(`${idOrCard}\n`);

/** Presents an image file, where the policy allows them. */
export function present(station: TestWindow, file: string, id?: string) {
  return nextVerdict(station, async () => {
    // An empty line ends the last person's verdict at once.
    await station.page.getByRole('textbox').first().focus();
    await scan(station, id ?? '');
    if (id) await station.page.getByRole('status').getByText(id, { exact: true }).waitFor();
    await pickFiles(station, [file]);
  });
}
