import { randomUUID } from 'node:crypto';
import type { BundleExport } from '../../../shared/contract/stations.ts';
import { DESK_GROUP } from '../../../shared/contract/keys.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { policySchema } from '../../../shared/policy.ts';
import type { Task } from '../../../shared/progress.ts';
import { signText, toText } from '../../store/crypto.ts';
import { endorsedText } from '../../store/key-ring.ts';
import type { Key } from '../../store/keys.ts';
import { kindOf, type Peer, type SentBundle } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import { IMPOSTOR_TALLIES } from '../recognition/thresholds.ts';
import type { Workspace } from '../workspace.ts';
import { accountsFor } from './accounts.ts';
import { contentsDigest, PEOPLE_PER_FRAME } from './contents.ts';
import { belongsAt, copiesOf, digestOf, forStation } from './copies.ts';
import type { BundleHead } from './frames.ts';
import { sealLedger } from './ledger.ts';
import { needsReceipt, requireServed } from './overview.ts';
import { unsettledBundles } from './pending.ts';
import { hasPerson, type Member, setsOf } from './person-set.ts';
import { writeSealed } from './sealed-file.ts';

/** The bundle that the peer is known to hold intact, if changes can be built on it. */
function baseFor(registry: Registry, peer: Peer, key: Key): SentBundle | undefined {
  const { report } = peer;
  if (!report || report.contentsDiffer) return undefined;
  return unsettledBundles(registry, peer).find(
    ({ id, keyId }) => id === report.bundle.id && keyId === key.id,
  );
}

/** Those changed since the base who no longer belong there. A peer hears only of its own people. */
function removedSince(registry: Registry, peer: Peer, base: SentBundle): string[] {
  const bundles = unsettledBundles(registry, peer);
  return registry.people
    .changesAfter(base.change, -1)
    .filter(({ person: number }) => {
      if (!bundles.some(({ people }) => hasPerson(people, number))) return false;
      const person = registry.people.byNumber(number);
      return !person || !belongsAt(person, peer.group);
    })
    .map(({ uuid }) => uuid);
}

function headFor(workspace: Workspace, peer: Peer, key: Key, base?: SentBundle): BundleHead {
  const { registry } = workspace;
  const { ring, keys, settings, people, log } = registry;
  const { name, group, signingKey, report } = peer;
  const earlier = registry.peers.bundlesOf(peer);
  const wipe = peer.state === 'retiring';
  const given = wipe ? [] : group === null ? keys.live() : [key];
  const endorsed = endorsedText({ kind: kindOf(peer), signingKey });
  return {
    id: randomUUID(),
    number: Math.max(0, ...earlier.map(({ number }) => number)) + 1,
    at: workspace.now(),
    follows: earlier.map(({ id }) => id),
    scope: wipe ? 'wipe' : base ? 'changes' : 'whole',
    base: base?.number ?? null,
    name,
    group,
    demo: workspace.demo,
    endorsement: signText(ring.secrets.signing, 'endorsement', endorsed),
    keys: given.map((one) => {
      const { id, pool, group, createdAt } = one;
      return { id, pool, group, createdAt, bits: toText(keys.bitsOf(one)) };
    }),
    policy: policySchema.parse(workspace.policy),
    impostorTallies: settings.get(IMPOSTOR_TALLIES) ?? {},
    accounts: wipe ? [] : accountsFor(registry, peer),
    ledger: sealLedger(registry),
    logHead: report && !report.logGap ? report.logHead : null,
    branch:
      group === null
        ? {
            idKey: ring.secrets.idKey,
            erasedIds: wipe ? [] : people.erasedIds(),
            wordings: settings.wordings(),
            acknowledged: report?.enrollments ?? [],
          }
        : null,
    removed: base ? removedSince(registry, peer, base) : [],
    erased: log.ofAction('erased', base?.logNumber).map(({ person }) => person!),
  };
}

export async function exportBundle(
  workspace: Workspace,
  peer: Peer,
  { file, whole }: { file: string; whole: boolean },
  task: Task,
): Promise<BundleExport> {
  const { registry } = workspace;
  const { people } = registry;
  requireServed(registry, peer);
  if (needsReceipt(registry, peer))
    throw new VeilmarkError('receipt-needed', { station: peer.name });

  const key = registry.keys.activeIn(peer.group ?? DESK_GROUP);
  if (!key) throw new VeilmarkError('group-unknown', { group: peer.group! });
  const base = whole || peer.state === 'retiring' ? undefined : baseFor(registry, peer, key);
  const head = headFor(workspace, peer, key, base);
  const changed = base && new Set(people.changesAfter(base.change, -1).map(({ uuid }) => uuid));
  const members: Member[] = [];
  let sent = 0;
  let contents!: string;

  // Even a bundle of changes reads everyone, for the digest of all that the peer should then hold.
  async function* frames(): AsyncGenerator<unknown> {
    yield head;
    const digests: string[] = [];
    const total = people.count();
    let done = 0;
    for (const batch of head.scope === 'wipe' ? [] : people.batches(PEOPLE_PER_FRAME)) {
      await pace(task, 'exporting', done, total);
      done += batch.length;
      const belonging = batch.filter((person) => belongsAt(person, peer.group));
      const full = copiesOf(registry, key, belonging);
      const copies = peer.group === null ? full : full.map(forStation);
      members.push(...belonging.map(({ number, card }) => ({ number, card })));
      digests.push(...copies.map(digestOf));
      const frame = copies.filter(({ uuid }) => changed?.has(uuid) ?? true);
      sent += frame.length;
      if (frame.length > 0) yield frame;
    }
    yield null;
    contents = contentsDigest(head.keys, head.policy, digests);
    yield { contents };
  }

  const { id, number, at, scope } = head;
  const path = await writeSealed(registry, { kind: 'bundle', file, to: peer }, frames(), () =>
    registry.transact(() => {
      registry.peers.addBundle(peer, {
        id,
        number,
        at,
        logNumber: registry.log.head()!.number,
        change: people.lastChange(),
        keyId: scope === 'wipe' ? null : key.id,
        contents,
        ...setsOf(members),
      });
      workspace.record('bundle-exported', null, { station: peer.name, number, scope, contents });
    }),
  );
  return { station: peer.name, file: path, number, scope, people: sent };
}
