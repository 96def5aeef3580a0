import { join } from 'node:path';
import { sharedToken } from '../../main/workflows/recognition/tokens.ts';
import { modalityOf } from '../../shared/sites.ts';
import { PASSPHRASE, TestDesk } from './desk.ts';
import { syntheticImage } from './images.ts';

/** A real station or branch, with the stick that goes between it and its desk. */
export class TestStation extends TestDesk {
  desk: TestDesk;
  name: string;
  request = join(this.scratch, 'request');
  code: string;
  deskCode: string;
  #files = 0;

  /** Set up and unlocked by its own administrator `admin`, and not yet approved. */
  static async unpaired(desk: TestDesk, name: string) {
    const station = Object.assign(new TestStation(), { desk, name });
    const credentials = { operator: 'admin', passphrase: PASSPHRASE };
    const created = await station.call('station.init', { ...credentials, file: station.request });
    return Object.assign(station, created);
  }

  /** Approved into `group`, which is added if need be, or as a branch if that is null. */
  static async approved(desk: TestDesk, name: string, group: string | null = 'gate') {
    const station = await TestStation.unpaired(desk, name);
    if (group && !desk.registry.keys.activeIn(group)) await desk.call('groups.add', { group });
    const role = group ? { group } : { branch: true };
    const { request: file, code } = station;
    station.deskCode = (await desk.call('stations.approve', { file, name, code, ...role })).code;
    return station;
  }

  /** Approved, and with its first bundle. It turns image files on, which tests capture from. */
  static async paired(desk: TestDesk, name = 'north', group: string | null = 'gate') {
    await desk.call('policy.set', { stationImageFiles: true });
    const station = await TestStation.approved(desk, name, group);
    await station.update();
    return station;
  }

  newFile() {
    return join(this.scratch, `file-${++this.#files}`);
  }

  /** Has the desk write a bundle, and leaves it on the stick. */
  bundle(options = {}) {
    return this.desk.call('bundle.export', {
      station: this.name,
      file: this.newFile(),
      ...options,
    });
  }

  take({ file }: { file: string }) {
    return this.call('bundle.import', { file, code: this.deskCode });
  }

  /** Carries a new bundle here. */
  async update(options = {}) {
    const bundle = await this.bundle(options);
    return { ...bundle, ...(await this.take(bundle)), sent: bundle.people };
  }

  /** Writes a receipt, and leaves it on the stick. */
  async receipt() {
    const file = this.newFile();
    return { file, ...(await this.call('receipt.export', { file })) };
  }

  /** Carries a new receipt to the desk. */
  async report() {
    return this.desk.call('receipt.import', { file: (await this.receipt()).file });
  }

  /** How the desk sees it. */
  async summary() {
    const { stations } = await this.desk.call('stations.list');
    return stations.findLast(({ name }) => name === this.name);
  }

  ids() {
    return [...this.registry.people.batches()]
      .flat()
      .map(({ id }) => id)
      .sort();
  }
}

/**
 * What a thief gains: a capture, hashed under the key that `stolen` holds, scored against a
 * person's template there (`own`) and at `remaining` (`across`). Both must be unlocked.
 */
export async function scoresAcross(
  stolen,
  remaining,
  id: string,
  subject: number,
  site = 'left-eye',
) {
  const { engine, captures, registry } = stolen.session.workspace;
  const templates = [stolen, remaining].map(({ registry: { keys, people, templates } }) =>
    templates.of(keys.own(), people.byId(id).number).find((one) => one.site === site),
  );
  const modality = modalityOf(site);
  const token = sharedToken(registry, registry.keys.own(), modality, templates[0].issue);
  // A thief is not bound by the policy on image files.
  const taken = await captures.take({ image: syntheticImage(site, subject, 1) }, site, 'file');
  const [{ features }] = captures.good([taken.id]);
  const probe = await engine.hashProbe(features, token);
  const hashes = templates.map(({ hash }) => hash);
  const [own, across] = await engine.compare(modality, token, probe, hashes);
  const differing = hashes[0].reduce(
    (sum, byte, at) => sum + (byte ^ hashes[1][at]).toString(2).replaceAll('0', '').length,
    0,
  );
  return { own, across, bitsAgreeing: 1 - differing / (8 * hashes[0].length) };
}
