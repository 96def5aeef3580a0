import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { placeOf, slotOf } from '../../../main/store/templates.ts';
import { TestDesk } from '../../support/desk.ts';

const master = mkdtempSync(join(tmpdir(), 'veilmark-test-'));
afterAll(() => rmSync(master, { recursive: true, force: true }));
let built: Promise<void> | undefined;

async function build() {
  const desk = await TestDesk.create();
  await desk.call('groups.add', { group: 'camp' });
  await desk.enroll('A', 1);
  await desk.enroll('B', 2);
  await desk.enroll('V', 3, { site: 'left-index' });
  await desk.verify('A', 1);
  await desk.become('auditor');
  await desk.call('session.lock');
  cpSync(desk.folder, master, { recursive: true });
}

/** A copy of a small registry: A and B by an eye, V by a finger, and a group `camp`. */
export async function auditedDesk(operator = 'auditor') {
  await (built ??= build());
  const desk = new TestDesk();
  cpSync(master, desk.folder, { recursive: true });
  await desk.unlock(operator);
  return desk;
}

/** Of a person's template under the desk's key. */
export function slot({ registry }: TestDesk, id: string, site = 'left-eye') {
  return slotOf(registry.keys.own().number, placeOf(registry.people.byId(id).number, site));
}

/** The records of each finding, by its code. */
export async function findings(desk: TestDesk, input = {}) {
  const report = await desk.call('audit.run', input);
  return Object.fromEntries(report.findings.map(({ code, records }) => [code, records]));
}
