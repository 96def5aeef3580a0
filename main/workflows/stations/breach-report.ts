import type { RequestOf } from '../../../shared/contract/index.ts';
import type { BreachReport } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { writeDurably } from '../../store/files.ts';
import { kindOf, type Peer } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { outputFile } from '../output-file.ts';
import type { Workspace } from '../workspace.ts';
import { accountsFor } from './accounts.ts';
import { requirePeer } from './overview.ts';
import { unsettledBundles } from './pending.ts';
import { hasPerson } from './person-set.ts';

/** A card counts only if it was in every bundle that the thief may have got. */
export function breachReport(registry: Registry, peer: Peer): BreachReport {
  const bundles = unsettledBundles(registry, peer);
  const names = new Map<number, { id: string; name: string }>();
  for (const batch of registry.people.batches())
    for (const { number, id, name } of batch) names.set(number, { id, name });

  const highest = 8 * Math.max(0, ...bundles.map(({ people }) => people!.length));
  const people = Array.from({ length: highest }, (_, number) => number)
    .filter((number) => bundles.some((bundle) => hasPerson(bundle.people, number)))
    .map((number) => ({
      ...(names.get(number) ?? { id: null, name: '' }),
      card: !bundles.some(({ cardless }) => hasPerson(cardless, number)),
    }));
  return {
    station: peer.name,
    kind: kindOf(peer),
    group: peer.group,
    at: peer.since,
    people,
    withCard: people.filter(({ card }) => card).length,
    accounts: accountsFor(registry, peer).map(({ name }) => name),
  };
}

export async function showBreachReport(
  workspace: Workspace,
  { station, file }: RequestOf<'stations.breachReport'>,
): Promise<BreachReport> {
  const { registry } = workspace;
  const { name } = requirePeer(registry, station);
  const peer = registry.peers.named(name).find(({ state }) => state === 'stolen');
  if (!peer) throw new VeilmarkError('station-not-stolen', { station: name });
  const report = breachReport(registry, peer);
  if (file === undefined) return report;

  const path = outputFile(registry, file);
  const { BYTE_ORDER_MARK, csv } = await import('../people/export.ts');
  const rows = report.people.map(({ id, name, card }) => [id ?? '', name, card ? 'yes' : 'no']);
  await registry.transact(() =>
    workspace.record('breach-report-exported', null, { station: name }),
  );
  writeDurably(path, BYTE_ORDER_MARK + csv([['id', 'name', 'card'], ...rows]));
  return report;
}
