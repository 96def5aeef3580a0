// Work to be cut off part-way. Each scenario is a run of numbered steps on the registry in a folder.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../../main/store/migrations/index.ts';
import { fillWithSyntheticPeople, syntheticId } from '../../../main/workflows/bench/fill.ts';
import { Session } from '../../../main/workflows/session.ts';

export interface Scenario {
  steps: number;
  /** Makes the files that every run starts from. */
  prepare(session: Session, folder: string): Promise<unknown>;
  /** Gets ready to take the steps. Left out, it unlocks. */
  start?(session: Session, folder: string): Promise<unknown>;
  step(session: Session, number: number, folder: string): Promise<unknown>;
  /** Unlocks, asserts that no step is half done, and says how many are done. */
  stepsDone(session: Session, folder: string): Promise<number>;
}

const PEOPLE = 12;
const reason = 'scenario';
const passphraseAfter = (changes: number) => `lantern walrus copper meadow ${changes}`;
const admin = { operator: 'admin', passphrase: passphraseAfter(0) };
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1);

const sessionIn = (folder: string, name = 'registry') =>
  new Session({ folder: join(folder, name), passphraseCost: 4 });

async function unlock(session: Session) {
  await session.call('session.unlock', admin);
  return session.workspace!.registry;
}

const opens = (session: Session, credentials) =>
  session.call('session.unlock', credentials).then(
    () => true,
    (error) => (assert.equal(error.code, 'wrong-passphrase'), false),
  );

function fill(session: Session, count: number) {
  const task = { report() {}, signal: new AbortController().signal };
  return fillWithSyntheticPeople(session.workspace!, count, task, { sites: ['left-eye'] });
}

async function createDesk(session: Session, people = PEOPLE, spares = 2) {
  const { recoveryKey } = await session.call('session.create', { ...admin, spares });
  await fill(session, people);
  return recoveryKey;
}

const templatesPerKey = ({ keys, templates }) =>
  new Set(keys.live().map((key) => templates.count(key)));

const creating: Scenario = {
  steps: 1,
  prepare: async () => {},
  start: async () => {},
  step: (session) => session.call('session.create', admin),
  async stepsDone(session) {
    const { state } = await session.call('session.status');
    if (state === 'absent') await session.call('session.create', admin);
    await unlock(session);
    return state === 'absent' ? 0 : 1;
  },
};

const captures = new WeakMap<Session, string[]>();
const enrolling: Scenario = {
  steps: 3,
  async prepare(session, folder) {
    const { syntheticFile } = await import('../images.ts');
    await createDesk(session, 0);
    for (const number of upTo(this.steps)) syntheticFile(folder, 'left-eye', number, 0);
  },
  async start(session, folder) {
    await unlock(session);
    const held = upTo(this.steps).map((number) => {
      const bytes = readFileSync(join(folder, `left-eye-${number}-0.png`));
      return session.call('capture.fromFile', { site: 'left-eye', bytes });
    });
    captures.set(
      session,
      (await Promise.all(held)).map(({ id }) => id),
    );
  },
  async step(session, number) {
    const { outcome } = await session.call('enroll.submit', {
      person: `P-${number}`,
      consent: { givenBy: 'person' },
      captures: [captures.get(session)![number - 1]],
    });
    assert.equal(outcome, 'enrolled');
  },
  async stepsDone(session) {
    const registry = await unlock(session);
    const done = registry.people.count();
    assert.deepEqual(templatesPerKey(registry), new Set([done]));
    assert.equal(registry.people.countCaptured(), done);
    return done;
  },
};

const revoking: Scenario = {
  steps: 6,
  prepare: (session) => createDesk(session),
  step: (session, number) =>
    number % 2
      ? session.call('revoke.person', { person: syntheticId(number), reason })
      : session.call('people.erase', { person: syntheticId(number) }),
  async stepsDone(session) {
    const registry = await unlock(session);
    const left = registry.people.count('enrolled');
    assert.deepEqual(templatesPerKey(registry), new Set([left]));
    assert.equal(registry.people.count(), PEOPLE - Math.floor((PEOPLE - left) / 2));
    return PEOPLE - left;
  },
};

const rekeying: Scenario = {
  steps: 3,
  async prepare(session) {
    await createDesk(session, PEOPLE, this.steps + 2);
    await session.call('groups.add', { group: 'gate' });
  },
  async step(session) {
    await session.call('revoke.group', { group: 'gate', reason });
    await session.workspace!.wiper.finish();
  },
  async stepsDone(session) {
    const { keys, ring, templates } = await unlock(session);
    assert.deepEqual(
      new Set(Object.keys(ring.secrets.keys)),
      new Set(keys.live().map(({ id }) => id)),
    );
    assert.equal(templates.count(keys.activeIn('gate')!), PEOPLE);
    return keys.all().length - keys.live().length;
  },
};

/** It changes the storage keys, and so encrypts the whole database anew. */
const disabling: Scenario = {
  steps: 3,
  async prepare(session) {
    await createDesk(session);
    for (const number of upTo(this.steps))
      await session.call('operators.add', {
        name: `officer ${number}`,
        role: 'officer',
        passphrase: admin.passphrase,
      });
  },
  step: (session, number) => session.call('operators.disable', { name: `officer ${number}` }),
  async stepsDone(session) {
    let done = 0;
    for (const number of upTo(this.steps))
      if (!(await opens(session, { ...admin, operator: `officer ${number}` }))) done++;
    const { ring, log } = await unlock(session);
    assert.equal(log.ofAction('operator-disabled').length, done);
    assert.equal(ring.databaseKeys.length, 1);
    return done;
  },
};

const changingPassphrase: Scenario = {
  steps: 3,
  prepare: (session) => createDesk(session),
  step: (session, number) =>
    session.call('operators.changePassphrase', {
      current: passphraseAfter(number - 1),
      passphrase: passphraseAfter(number),
    }),
  async stepsDone(session) {
    const opening = [];
    for (const changes of [0, ...upTo(this.steps)])
      if (await opens(session, { ...admin, passphrase: passphraseAfter(changes) }))
        opening.push(changes);
    assert.equal(opening.length, 1);
    await opens(session, { ...admin, passphrase: passphraseAfter(opening[0]) });
    assert.equal(session.workspace!.registry.log.ofAction('passphrase-changed').length, opening[0]);
    return opening[0];
  },
};

/** The first bundle pairs the station, the second is under a new key, and the third revokes someone. */
const importing: Scenario = {
  steps: 3,
  async prepare(station, folder) {
    const desk = sessionIn(folder, 'desk');
    await createDesk(desk, 0, 4);
    await desk.call('groups.add', { group: 'gate' });
    const file = join(folder, 'request');
    const { code } = await station.call('station.init', { ...admin, file });
    await desk.call('stations.approve', { file, code, name: 'north', group: 'gate' });
    for (const number of upTo(this.steps)) {
      await fill(desk, PEOPLE);
      if (number === 2) await desk.call('revoke.group', { group: 'gate', reason, confirm: true });
      if (number === 3) await desk.call('revoke.person', { person: syntheticId(1), reason });
      await desk.call('bundle.export', {
        station: 'north',
        file: join(folder, `bundle-${number}`),
      });
    }
    await desk.close();
  },
  async step(station, number, folder) {
    const file = join(folder, `bundle-${number}`);
    await station.call('bundle.import', {
      file,
      ...(await station.call('bundle.inspect', { file })),
    });
  },
  async stepsDone(station) {
    const { keys, templates, log } = await unlock(station);
    const done = log.ofAction('bundle-imported').length;
    assert.equal(keys.live().length, Math.min(done, 1));
    if (done > 0) assert.equal(templates.count(keys.own()), done * PEOPLE - (done === 3 ? 1 : 0));
    return done;
  },
};

const RELEASED = [...MIGRATIONS];
/** As if a later release had added this many. */
function useMigrations(count: number) {
  const added = upTo(count).map(
    (number) =>
      `CREATE TABLE copy_${number} (hash BLOB); INSERT INTO copy_${number} SELECT hash FROM templates`,
  );
  (MIGRATIONS as string[]).splice(0, Infinity, ...RELEASED, ...added);
}

const migrating: Scenario = {
  steps: 3,
  prepare: (session) => createDesk(session, 4 * PEOPLE),
  step(session, number) {
    useMigrations(number);
    return unlock(session);
  },
  async stepsDone(session) {
    // The oldest release that does not refuse it as newer has nothing left to migrate.
    for (let done = 0; ; done++) {
      useMigrations(done);
      const registry = await unlock(session).catch((error) =>
        assert.equal(error.code, 'registry-newer'),
      );
      if (!registry) continue;
      const count = (table: string) => registry.database.value(`SELECT count(*) FROM ${table}`);
      for (const number of upTo(done)) assert.equal(count(`copy_${number}`), count('templates'));
      return done;
    }
  },
};

const recoveryKeyIn = (folder: string) => readFileSync(join(folder, 'recovery-key'), 'utf8');

async function createWithKeyOnFile(session: Session, folder: string, people: number) {
  writeFileSync(join(folder, 'recovery-key'), await createDesk(session, people));
}

const backingUp: Scenario = {
  steps: 2,
  prepare: (session, folder) => createWithKeyOnFile(session, folder, 4 * PEOPLE),
  step: (session, number, folder) =>
    session.call('backup.make', { file: join(folder, `backup-${number}`) }),
  async stepsDone(session, folder) {
    const done = (await unlock(session)).log.ofAction('backup-made').length;
    const files = upTo(this.steps).map((number) => join(folder, `backup-${number}`));
    for (const file of files.filter((file, at) => at < done || existsSync(file)))
      await session.call('backup.check', { file, recoveryKey: recoveryKeyIn(folder) });
    return done;
  },
};

/** Each step goes one backup further back, past a revoked person and a revoked key. */
const restoring: Scenario = {
  steps: 2,
  async prepare(session, folder) {
    await createWithKeyOnFile(session, folder, PEOPLE);
    for (const number of upTo(this.steps).reverse()) {
      await session.call('backup.make', { file: join(folder, `backup-${number}`) });
      await fill(session, 1);
    }
    await session.call('revoke.person', { person: syntheticId(1), reason });
    await session.call('revoke.group', { group: 'desk', reason });
  },
  step: (session, number, folder) =>
    session.call('backup.restore', {
      ...admin,
      file: join(folder, `backup-${number}`),
      recoveryKey: recoveryKeyIn(folder),
      confirm: true,
    }),
  async stepsDone(session, folder) {
    const { people, keys, templates } = await unlock(session);
    const done = PEOPLE + this.steps - people.count();
    assert.equal(people.byId(syntheticId(1))!.status, 'revoked');
    assert.equal(keys.all()[0].state, 'revoked');
    assert.equal(templates.count(keys.own()), people.count() - 1);
    const replaced = join(folder, 'registry', 'registry.replaced');
    const setAside = done > 0 ? readdirSync(replaced) : [];
    assert.equal(setAside.length, done);
    for (const name of setAside) {
      const old = sessionIn(replaced, name);
      await unlock(old);
      await old.close();
    }
    return done;
  },
};

export const SCENARIOS: Record<string, Scenario> = {
  creating,
  enrolling,
  revoking,
  rekeying,
  disabling,
  changingPassphrase,
  importing,
  migrating,
  backingUp,
  restoring,
};

export async function prepare(scenario: Scenario, folder: string) {
  const session = sessionIn(folder);
  await scenario.prepare(session, folder);
  await session.close();
}

/** `acknowledge` gets 0 when the steps begin, and then the number of each that is done. */
export async function takeSteps(
  scenario: Scenario,
  folder: string,
  acknowledge: (step: number) => void,
  last = scenario.steps,
) {
  const session = sessionIn(folder);
  try {
    await (scenario.start ? scenario.start(session, folder) : unlock(session));
    acknowledge(0);
    for (const number of upTo(last)) {
      await scenario.step(session, number, folder);
      acknowledge(number);
    }
  } finally {
    await session.close();
    useMigrations(0);
  }
}

/**
 * Asserts that the registry opens, holds every step that was acknowledged and at most one more,
 * audits clean and takes a change. Returns how many steps it holds.
 */
export async function requireWhole(scenario: Scenario, folder: string, acknowledged: number) {
  const session = sessionIn(folder);
  try {
    const done = await scenario.stepsDone(session, folder);
    assert.ok(
      [0, 1].includes(done - acknowledged),
      `${done} steps held, ${acknowledged} acknowledged`,
    );
    assert.deepEqual((await session.call('audit.run')).findings, []);
    const { registry } = session.workspace!;
    await registry.transact(() => registry.ring.edit(() => {}));
    return done;
  } finally {
    await session.close();
    useMigrations(0);
  }
}
