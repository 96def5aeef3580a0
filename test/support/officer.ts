// What an officer does at the desk, step by step, for tests and screenshots.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '../../shared/sites.ts';
import { syntheticFile } from './images.ts';
import type { TestWindow } from './window.ts';

/** Synthetic captures of one eye or finger, as files beside what the application writes. */
export function images(window: TestWindow, site: Site, subject: number, captures = [0]) {
  return captures.map((capture) =>
    syntheticFile(join(window.home, 'given'), site, subject, capture),
  );
}

export async function pickFiles(window: TestWindow, files: string[]) {
  const chooser = window.page.waitForEvent('filechooser');
  await window.press(/^Choose (an image file|image files)$/);
  await (await chooser).setFiles(files);
}

/** Takes a new enrollment as far as its first capture. */
export async function startEnrolling(window: TestWindow, id: string, name?: string) {
  await window.goTo('Enroll');
  await window.field('ID').fill(id);
  if (name) await window.field('Name').fill(name);
  await window.press('Continue');
  await window.field('The person agrees').check();
  await window.press('Continue');
}

/** Gives the current site its samples, and goes on. */
export async function captureSite(window: TestWindow, files: string[]) {
  await pickFiles(window, files);
  await window.sees(new RegExp(`^${files.length} of \\d samples?$`));
  await window.press('Continue');
}

export async function claim(window: TestWindow, idOrCard: string) {
  await window.goTo('Verify');
  await window.field('ID, card or name').fill(idOrCard);
  await window.page.keyboard.press('Enter');
}

export function verdict(window: TestWindow) {
  return window.page.getByTestId('verdict').filter({ hasNotText: 'Ready' }).innerText();
}

export async function verify(window: TestWindow, idOrCard: string, file: string) {
  await claim(window, idOrCard);
  await pickFiles(window, [file]);
  return verdict(window);
}

export async function openPerson(window: TestWindow, name: string) {
  await window.goTo('People');
  await window.press(name);
  await window.sees('History');
}

export async function personAction(window: TestWindow, action: string) {
  await window.press('Actions');
  await window.page.getByRole('menuitem', { name: action, exact: true }).click();
}

export async function holdCapture(window: TestWindow, site: Site, subject: number, capture = 0) {
  const bytes = new Uint8Array(readFileSync(images(window, site, subject, [capture])[0]));
  return (await window.call('capture.fromFile', { site, bytes })).id;
}

/** Enrolls someone's left eye without the screens, to set a scene. */
export async function enrollDirectly(
  window: TestWindow,
  person: string,
  name: string,
  subject: number,
  capture = 0,
) {
  const captures = [await holdCapture(window, 'left-eye', subject, capture)];
  return window.call('enroll.submit', { person, name, consent: { givenBy: 'person' }, captures });
}
