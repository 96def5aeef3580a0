// What the main desk knows of its stations and branches.
import type {
  StationLogEntry,
  StationProblem,
  StationSummary,
} from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { detailsOf } from '../../store/audit-log.ts';
import { isServed, kindOf, type Peer } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import type { Workspace } from '../workspace.ts';
import { DAY_MS } from './bundle-age.ts';
import { codeOf } from './identity.ts';
import { pendingAt } from './pending.ts';

export function requirePeer({ peers }: Registry, station: string): Peer {
  const named = peers.named(station);
  if (named.length === 0) throw new VeilmarkError('station-unknown', { station });
  return named.find(isServed) ?? named[0];
}

export function requireServed({ peers }: Registry, peer: Peer): void {
  if (!peers.isGenuine(peer)) throw new VeilmarkError('station-altered', { station: peer.name });
  if (isServed(peer)) return;
  const code = peer.state === 'stolen' ? 'station-stolen' : 'station-retired';
  throw new VeilmarkError(code, { station: peer.name });
}

export const restoredAt = ({ settings }: Registry): number | null =>
  settings.get<number>('restored-at') ?? null;

export const needsReceipt = (registry: Registry, peer: Peer): boolean =>
  peer.caughtUp !== restoredAt(registry);

/** An audit asks too, so it needs none of the key ring's secrets. */
export function problemsOf(workspace: Workspace, peer: Peer): StationProblem[] {
  if (!isServed(peer)) return [];
  const { report } = peer;
  const age = workspace.now() - (report?.bundle.at ?? peer.since);
  const found: Record<StationProblem, boolean | undefined> = {
    stale: age > workspace.policy.stationMaxAgeDays * DAY_MS,
    'contents-differ': report?.contentsDiffer,
    'log-gap': report?.logGap,
    'log-broken': report?.logBroken,
    'log-rewound': report?.logRewound,
    'receipt-needed': needsReceipt(workspace.registry, peer),
  };
  return (Object.keys(found) as StationProblem[]).filter((problem) => found[problem]);
}

export function summarise(workspace: Workspace, peer: Peer): StationSummary {
  const { name, group, state, report } = peer;
  const mark = (bundle?: { number: number; at: number }): StationSummary['exported'] =>
    bundle ? { number: bundle.number, at: bundle.at } : null;
  return {
    name,
    kind: kindOf(peer),
    group,
    state,
    code: codeOf(peer),
    exported: mark(workspace.registry.peers.bundlesOf(peer).at(-1)),
    received: mark(report?.bundle),
    lastContact: report?.at ?? null,
    pending: pendingAt(workspace.registry, peer).length,
    problems: problemsOf(workspace, peer),
  };
}

export function logOf(
  { peerLog, people }: Registry,
  peer: Peer,
  offset: number,
  limit: number,
): StationLogEntry[] {
  return peerLog.latest(peer, offset, limit).map((entry) => ({
    station: peer.name,
    number: entry.number,
    at: entry.at,
    action: entry.action,
    operator: peer.report?.operators[entry.operator] ?? entry.operator,
    person: (entry.person && people.byUuid(entry.person)?.id) ?? null,
    reason: detailsOf(entry).reason ?? null,
  }));
}
