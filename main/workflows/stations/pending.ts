import { type Pending, PENDING_ACTIONS } from '../../../shared/contract/stations.ts';
import { detailsOf, type LogEntry } from '../../store/audit-log.ts';
import { isServed, type Peer, type SentBundle } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { hasPerson } from './person-set.ts';

/** The bundles that a peer may be working on: the last it is known to have, and all since. */
export const unsettledBundles = ({ peers }: Registry, peer: Peer): SentBundle[] =>
  peers.bundlesOf(peer).filter(({ people }) => people !== null);

/** What was withdrawn after a bundle that the peer may still be working on. Oldest first. */
export function pendingAt(registry: Registry, peer: Peer): Pending[] {
  const { log, people } = registry;
  const bundles = isServed(peer) ? unsettledBundles(registry, peer) : [];
  if (bundles.length === 0) return [];
  const [{ logNumber, change }] = bundles;
  const withdrawals = PENDING_ACTIONS.flatMap((action) => log.ofAction(action, logNumber));
  if (withdrawals.length === 0) return [];
  const numbers = new Map(
    people.changesAfter(change, -1).map(({ uuid, person }) => [uuid, person]),
  );

  const undoes = (entry: LogEntry, bundle: SentBundle): boolean => {
    if (entry.number <= bundle.logNumber) return false;
    if (entry.person) return hasPerson(bundle.people, numbers.get(entry.person) ?? 0);
    const revokedKeys = detailsOf(entry).revokedKeys as string[];
    return peer.group === null || revokedKeys.includes(bundle.keyId!);
  };
  const exportedUpTo = bundles.findLast(({ contents }) => contents !== null)?.logNumber ?? 0;

  return withdrawals
    .filter((entry) => bundles.some((bundle) => undoes(entry, bundle)))
    .sort((a, b) => a.number - b.number)
    .flatMap(({ number, action, at, person: uuid }) => {
      const person = uuid ? people.byUuid(uuid) : undefined;
      const overtaken =
        (action === 'suspended' && !person?.suspended) || (uuid && !person && action !== 'erased');
      if (overtaken) return [];
      return {
        station: peer.name,
        action: action as Pending['action'],
        person: person?.id ?? null,
        at,
        exported: number <= exportedUpTo,
      };
    });
}
