import type { stationCalls } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { administratorPresent, authenticate } from '../accounts/passphrases.ts';
import type { Handlers } from '../handlers.ts';
import { requirePerson } from '../people/summary.ts';
import { decideManually } from '../recognition/verify.ts';
import type { Workspace } from '../workspace.ts';
import { showBreachReport } from './breach-report.ts';
import { exportBundle } from './bundle-export.ts';
import { importBundle } from './bundle-import.ts';
import { clearFailedSearches, linkStatus } from './gate.ts';
import { codeOf, ownCode } from './identity.ts';
import { readLabel } from './label.ts';
import { logOf, requirePeer, summarise } from './overview.ts';
import { approve, initStation, writeRequest } from './pairing.ts';
import { pendingAt } from './pending.ts';
import { decideQueued, listQueue } from './queue.ts';
import { exportReceipt } from './receipt-export.ts';
import { importReceipt } from './receipt-import.ts';
import { previewTheft, reportTheft, retire } from './retirement.ts';

/** Returns their id, for the log. */
async function requireSupervisor(
  workspace: Workspace,
  approver?: { operator: string; passphrase: string },
): Promise<string> {
  const supervisor = await administratorPresent(workspace, approver);
  if (!supervisor) throw new VeilmarkError('administrator-needed');
  return supervisor.id;
}

export const stationHandlers: Handlers<typeof stationCalls> = {
  'station.init': initStation,
  'station.writeRequest': ({ registry }, { file }) => writeRequest(registry, file),
  'station.status': async (workspace) => ({
    ...(await linkStatus(workspace)),
    code: await ownCode(workspace.registry),
  }),
  'station.authenticate': async (workspace, { operator, passphrase }) =>
    (await authenticate(workspace, operator, passphrase)).operator,

  async 'station.clearLockout'(workspace, request) {
    const { registry } = workspace;
    const approver = await requireSupervisor(workspace, request.approver);
    const person = request.person === undefined ? null : requirePerson(registry, request.person);
    await registry.transact(() => {
      clearFailedSearches(workspace);
      if (person) registry.people.setFailures(person, 0, 0);
      workspace.record('unblocked', person, { reason: request.reason, approver });
    });
  },
  'station.decide': async (workspace, { approver, ...request }) =>
    decideManually(workspace, request, { approver: await requireSupervisor(workspace, approver) }),

  'bundle.inspect': async (_workspace, { file }) => ({
    code: codeOf((await readLabel(file, 'bundle')).from),
  }),
  'bundle.import': importBundle,
  'receipt.export': (workspace, { file }, task) => exportReceipt(workspace, file, task),

  'stations.inspect': async (_workspace, { file }) => ({
    code: codeOf((await readLabel(file, 'request')).from),
  }),
  'stations.approve': approve,
  'stations.list': async (workspace) => ({
    stations: workspace.registry.peers.all().map((peer) => summarise(workspace, peer)),
    code: await ownCode(workspace.registry),
  }),
  'stations.pending'({ registry }, { station, person }) {
    const peers = station === undefined ? registry.peers.all() : [requirePeer(registry, station)];
    const id = person === undefined ? undefined : requirePerson(registry, person).id;
    const pending = peers.flatMap((peer) => pendingAt(registry, peer));
    return { pending: pending.filter((one) => id === undefined || one.person === id) };
  },
  'stations.log'({ registry }, { station, offset, limit }) {
    const peer = requirePeer(registry, station);
    return { entries: logOf(registry, peer, offset, limit), total: registry.peerLog.count(peer) };
  },
  'bundle.export': (workspace, request, task) =>
    exportBundle(workspace, requirePeer(workspace.registry, request.station), request, task),
  'receipt.import': (workspace, { file }, task) => importReceipt(workspace, file, task),

  'stations.retire': retire,
  'stations.previewTheft': previewTheft,
  'stations.reportTheft': reportTheft,
  'stations.breachReport': showBreachReport,

  'queue.list': ({ registry }) => ({ queue: listQueue(registry) }),
  'queue.decide': (workspace, request) => decideQueued(workspace, request),
};
