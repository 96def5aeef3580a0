import { expect, test } from 'vitest';
import { TestCli } from '../support/cli.ts';
import { TestDesk } from '../support/desk.ts';
import { scoresAcross, TestStation } from '../support/stations.ts';

/** The command line at a station whose registry exists. */
const at = (station) => TestCli.at(station);

test('five groups survive three thefts, with no new capture at the desk', async () => {
  const groups = ['g1', 'g2', 'g3', 'g4', 'g5'];
  const setUp = await TestDesk.create({ spares: 9 });
  await setUp.enroll('A-1', 1);
  await setUp.enroll('V-1', 2, { site: 'left-index' });
  const kept = [];
  for (const group of groups) kept.push(await TestStation.paired(setUp, `${group}-kept`, group));
  const stolen = [];
  for (const group of ['g1', 'g2', 'g1'])
    stolen.push(await TestStation.approved(setUp, `lost-${stolen.length}`, group));
  const desk = await TestCli.at(setUp);

  for (const [index, thief] of stolen.entries()) {
    const file = thief.newFile();
    await desk.run(['bundle', 'export', '--station', thief.name, file]);
    await thief.take({ file });
    const theft = await desk.run(`station retire ${thief.name} --stolen`);
    expect(theft).toMatchObject({ exit: 0, lockedOut: 0, failed: [] });
    expect(theft.report.people.map(({ id }) => id)).toEqual(['A-1', 'V-1']);

    const remaining = kept[index % 2];
    const bundle = theft.bundles.find(({ station }) => station === remaining.name);
    expect(await (await at(thief)).run(['bundle', 'import', bundle.file])).toMatchObject({
      exit: 2,
      error: { code: 'bundle-other-station' },
    });
    expect(await (await at(remaining)).run(['bundle', 'import', bundle.file])).toMatchObject({
      outcome: 'imported',
    });

    await Promise.all([thief.unlock(), remaining.unlock()]);
    const { threshold } = await remaining.verify('A-1', 1);
    const { own, across, bitsAgreeing } = await scoresAcross(thief, remaining, 'A-1', 1);
    expect(own).toBeGreaterThan(threshold);
    expect(across).toBeLessThan(threshold);
    expect(bitsAgreeing).toBeCloseTo(0.5, 1);
  }

  for (const station of kept) {
    const cli = await at(station);
    const image = cli.image(1);
    expect(await cli.run(['identify', '--site', 'left-eye', image])).toMatchObject({
      exit: 0,
      candidates: [{ person: 'A-1' }],
    });
  }
  const cli = await at(kept[0]);
  const finger = cli.image(2, 1, 'left-index');
  expect(await cli.run(`verify --person V-1 --site left-index ${finger}`)).toMatchObject({
    exit: 0,
  });
  expect(new Set((await desk.run('station list')).stations.map(({ state }) => state))).toEqual(
    new Set(['active', 'stolen']),
  );
});

test('a branch pairs, enrolls, is merged and is retired', async () => {
  const setUp = await TestDesk.create();
  await setUp.enroll('A-1', 1);
  const desk = await TestCli.at(setUp);
  const branch = new TestCli();
  const stick = (name) => `${desk.scratch}/${name}`;

  const { code } = await branch.run(`station init --request ${stick('request')}`);
  const approved = await desk.text(`station approve request --name east --branch --code ${code}`);
  expect(approved.stderr).toContain('as trusted as the main desk');
  const [deskCode] = approved.stdout.match(/(\w{4}-){5}\w{4}/);
  await desk.run('bundle export --station east bundle');
  await branch.run(`bundle import ${stick('bundle')} --code ${deskCode}`);

  await desk.run(`enroll --person A-2 --consent --site left-eye ${desk.image(2, 0)}`);
  await branch.run(`enroll --person B-2 --consent --site left-eye ${branch.image(2, 1)}`);
  expect((await branch.text('station status')).stdout).toContain(
    'main desk: 1, of which exported: 0',
  );
  await branch.run(`receipt export ${stick('receipt')}`);
  expect((await desk.text('receipt import receipt')).stdout).toContain('in the queue: 1');
  expect((await desk.text('queue list')).stdout).toMatch(/1\. B-2, enrolled at east\n.*\n.*A-2/);
  expect(await desk.run('queue decide 1 discard --reason Same')).toMatchObject({ exit: 0 });

  await desk.run('revoke --person A-1 --reason Left');
  expect((await desk.text('station pending')).stdout).toMatch(/east .* A-1 +not exported/);
  await desk.run('station retire east');
  await desk.run('bundle export --station east bundle');
  expect(await branch.run(`bundle import ${stick('bundle')}`)).toMatchObject({ outcome: 'wiped' });
});
