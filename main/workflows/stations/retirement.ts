import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { OutputOf, RequestOf } from '../../../shared/contract/index.ts';
import type { StationSummary, Theft } from '../../../shared/contract/stations.ts';
import { toFault } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { isServed, type Peer } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { planRekeying, rekey, requireConfirmed } from '../keys/groups.ts';
import { revokeAllKeys } from '../keys/revoke.ts';
import type { Workspace } from '../workspace.ts';
import { breachReport } from './breach-report.ts';
import { exportBundle } from './bundle-export.ts';
import { requirePeer, requireServed, summarise } from './overview.ts';

function requireServedPeer(registry: Registry, station: string): Peer {
  const peer = requirePeer(registry, station);
  requireServed(registry, peer);
  return peer;
}

export async function retire(
  workspace: Workspace,
  { station, reason }: RequestOf<'stations.retire'>,
): Promise<StationSummary> {
  const { registry } = workspace;
  const peer = requireServedPeer(registry, station);
  const retiring = await registry.transact(() => {
    workspace.record('station-retired', null, { station: peer.name, reason });
    return registry.peers.put({ ...peer, state: 'retiring', since: workspace.now() });
  });
  return summarise(workspace, retiring);
}

/** Those who verify under a key that the stolen one held. */
const othersHit = ({ peers }: Registry, stolen: Peer): Peer[] =>
  peers
    .all()
    .filter((peer) => isServed(peer) && peer.number !== stolen.number)
    .filter(({ group }) => stolen.group === null || group === stolen.group);

export function previewTheft(
  { registry }: Workspace,
  { station }: RequestOf<'stations.previewTheft'>,
): OutputOf<'stations.previewTheft'> {
  const peer = requireServedPeer(registry, station);
  const enrolled = registry.people.count('enrolled');
  const { affected, lockedOut } =
    peer.group === null
      ? { affected: enrolled, lockedOut: enrolled }
      : planRekeying(registry, peer.group);
  return { affected, lockedOut, others: othersHit(registry, peer).map(({ name }) => name) };
}

/** The number keeps apart names that differ only in what a file name cannot hold. */
const fileNameFor = ({ name, number }: Peer): string =>
  `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 50)}-${number}.bundle`;

export async function reportTheft(
  workspace: Workspace,
  request: RequestOf<'stations.reportTheft'>,
  task: Task,
): Promise<Theft> {
  const { registry } = workspace;
  const { reason, confirm, folder = `${resolve(registry.folder)}-bundles` } = request;
  const peer = requireServedPeer(registry, request.station);
  const plan = peer.group === null ? undefined : planRekeying(registry, peer.group);
  const lockedOut = plan?.lockedOut ?? registry.people.count('enrolled');
  requireConfirmed(lockedOut, confirm);

  const stolen: Peer = { ...peer, state: 'stolen', since: workspace.now() };
  const revoked = await registry.transact(() => {
    registry.peers.put(stolen);
    workspace.record('station-stolen', null, { station: peer.name, reason });
    return plan ? rekey(workspace, plan, reason) : revokeAllKeys(workspace, reason, task);
  });
  await workspace.engine.forgetTokens();

  const theft: Theft = {
    revoked,
    lockedOut,
    bundles: [],
    failed: [],
    report: breachReport(registry, stolen),
  };
  for (const other of othersHit(registry, stolen)) {
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const file = join(folder, fileNameFor(other));
      theft.bundles.push(await exportBundle(workspace, other, { file, whole: true }, task));
    } catch (error) {
      theft.failed.push({ station: other.name, fault: toFault(error) });
    }
  }
  return theft;
}
