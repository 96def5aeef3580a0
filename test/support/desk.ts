import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Session } from '../../main/workflows/session.ts';
import { encodePng, syntheticImage } from './images.ts';

export const PASSPHRASE = 'lantern walrus copper meadow';
export const DAY = 86_400_000;

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'veilmark-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const drawn = new Map();

/** A real session on a registry of its own, with a clock that the test moves. Closed when it ends. */
export class TestDesk {
  /** For the files that a test writes. The registry is a folder inside it. */
  scratch = scratchFolder();
  folder = join(this.scratch, 'registry');
  clockOffset = 0;
  events = [];
  recoveryKey;
  session = new Session({
    folder: this.folder,
    emit: (event) => this.events.push(event),
    now: () => Date.now() + this.clockOffset,
    passphraseCost: 4,
  });
  call: Session['call'] = (name, input) => this.session.call(name, input);

  constructor() {
    onTestFinished(() => this.session.close());
  }

  /** A main desk, unlocked by its administrator `admin`. */
  static async create(options = {}) {
    const desk = new TestDesk();
    const created = await desk.call('session.create', {
      operator: 'admin',
      passphrase: PASSPHRASE,
      ...options,
    });
    desk.recoveryKey = created.recoveryKey;
    return desk;
  }

  get registry() {
    return this.session.workspace!.registry;
  }

  unlock(operator = 'admin', passphrase = PASSPHRASE) {
    return this.call('session.unlock', { operator, passphrase });
  }

  /** Adds an operator named after the role, and unlocks as them. */
  async become(role) {
    await this.unlock();
    if (!this.registry.operators.named(role))
      await this.call('operators.add', { name: role, role, passphrase: PASSPHRASE });
    await this.unlock(role);
  }

  /** Captures a synthetic eye or finger. `subject` alone picks which. */
  async capture(subject: number, take = 1, site = 'left-eye') {
    const name = `${site} ${subject} ${take}`;
    if (!drawn.has(name)) drawn.set(name, encodePng(syntheticImage(site, subject, take)));
    return (await this.call('capture.fromFile', { site, bytes: drawn.get(name) })).id;
  }

  async enroll(person: string, subject: number, { site = 'left-eye', take = 0, ...more } = {}) {
    const captures = [await this.capture(subject, take, site)];
    return this.call('enroll.submit', {
      person,
      consent: { givenBy: 'person' },
      captures,
      ...more,
    });
  }

  async verify(person: string, subject: number, { site = 'left-eye', take = 1, ...more } = {}) {
    return this.call('verify.person', {
      person,
      captures: [await this.capture(subject, take, site)],
      ...more,
    });
  }

  async identify(subject: number, { site = 'left-eye', take = 1 } = {}) {
    return this.call('verify.identify', { captures: [await this.capture(subject, take, site)] });
  }
}

/** The code of the error that a call is refused with. */
export function refusal(call: Promise<unknown>) {
  return call.then(
    () => 'not refused',
    (error) => (error.code === 'internal' ? Promise.reject(error.cause) : error.code),
  );
}
