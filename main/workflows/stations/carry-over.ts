// How a restored desk takes in stations, bundles and decisions from the history that it has lost.
import type { PeerState } from '../../../shared/contract/stations.ts';
import { isServed, type Peer, type SentBundle } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';
import { belongsAt } from './copies.ts';
import { codeOf } from './identity.ts';
import { setsOf } from './person-set.ts';
import { type Waiting, waitingEnrollments } from './resemblances.ts';

/** A station only ever moves forward through these. */
const STATES: PeerState[] = ['active', 'retiring', 'retired', 'stolen'];

/** Inside a transaction. */
export function adoptPeer(
  workspace: Workspace,
  known: Omit<Peer, 'number' | 'caughtUp' | 'report'>,
): Peer {
  const { peers } = workspace.registry;
  const here = peers.bySigningKey(known.signingKey);
  if (here && (!peers.isGenuine(here) || STATES.indexOf(here.state) >= STATES.indexOf(known.state)))
    return here;

  const { group, state, since } = known;
  const code = codeOf(known);
  const clashes = isServed(known) && peers.named(known.name).some(isServed);
  const name =
    here?.name ?? (clashes ? `${known.name.slice(0, 50)} ${code.slice(0, 4)}` : known.name);
  if (!here) workspace.record('station-approved', null, { station: name, group, code });
  if (state !== 'active')
    workspace.record(state === 'stolen' ? 'station-stolen' : 'station-retired', null, {
      station: name,
    });
  return peers.put({ ...(here ?? { ...known, name, caughtUp: null, report: null }), state, since });
}

/** Inside a transaction. Who was in them is not known, so it is taken to be all who belong there. */
export function adoptBundles(
  { people, peers, log }: Registry,
  peer: Peer,
  lost: readonly Pick<SentBundle, 'id' | 'number' | 'at'>[],
): void {
  if (lost.length === 0) return;
  const members = [...people.batches()].flatMap((batch) =>
    batch.filter((person) => belongsAt(person, peer.group)),
  );
  const now = { logNumber: log.head()!.number, change: people.lastChange() };
  for (const bundle of lost) {
    const held = bundle === lost.at(-1) ? setsOf(members) : { people: null, cardless: null };
    peers.addBundle(peer, { ...bundle, ...now, keyId: null, contents: null, ...held });
  }
}

/** Inside a transaction: destroys the waiting enrollments that are chosen, and says how many. */
export function dropFromQueue(registry: Registry, isChosen: (one: Waiting) => boolean): number {
  const dropped = waitingEnrollments(registry).filter(isChosen);
  for (const { number, enrollment } of dropped) {
    registry.branchWork.dequeue(number);
    registry.peerLog.eraseDetailsUnlessKnown(enrollment.person.uuid);
  }
  return dropped.length;
}

/** Inside a transaction: for a restore over a registry that can still be read. */
export function carryOverStations(from: Registry, to: Workspace): void {
  for (const known of from.peers.all().filter((peer) => from.peers.isGenuine(peer))) {
    const peer = adoptPeer(to, known);
    const kept = new Set(to.registry.peers.bundlesOf(peer).map(({ id }) => id));
    const lost = from.peers.bundlesOf(known).filter(({ id }) => !kept.has(id));
    adoptBundles(to.registry, peer, lost);
  }
  // Whoever has left the queue and is not in the registry either was discarded or erased.
  dropFromQueue(
    to.registry,
    ({ enrollment: { id, person } }) =>
      from.branchWork.isMerged(id) &&
      from.branchWork.searchesOf(person.uuid).length === 0 &&
      !from.people.byUuid(person.uuid),
  );
}
