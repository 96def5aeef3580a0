import { z } from 'zod';
import type { ReceiptImport } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { detailsDigest, isSignedHead, linkHash, type LogEntry } from '../../store/audit-log.ts';
import type { Peer, PeerReport } from '../../store/peers.ts';
import type { Registry } from '../../store/registry.ts';
import { pace } from '../pace.ts';
import type { Workspace } from '../workspace.ts';
import { adoptBundles } from './carry-over.ts';
import { logEntry, type ReceiptHead, receiptHead } from './frames.ts';
import { replayLedger } from './ledger.ts';
import { mergeEnrollments, searchEnrollments } from './merge.ts';
import { requireServed, restoredAt, summarise } from './overview.ts';
import { SealedFile } from './sealed-file.ts';

interface MergedLog {
  entries: number;
  broken: boolean;
  rewound: boolean;
}

function isSound(entry: LogEntry, previous: ReceiptHead['logFrom']): boolean {
  const { number, hash, salt, details, digest } = entry;
  return (
    number === previous.number + 1 &&
    hash === linkHash(previous.hash, entry) &&
    (details === null || digest === detailsDigest(salt ?? '', details))
  );
}

/** A log that was tampered with is reported, not refused: the station's other news still matters. */
async function mergeLog(
  { peerLog }: Registry,
  peer: Peer,
  sealed: SealedFile,
  { logFrom, logHead }: ReceiptHead,
  task: Task,
): Promise<MergedLog> {
  const merged = { entries: 0, broken: false, rewound: false };
  let last: LogEntry | undefined;
  for await (const entries of sealed.run(z.array(logEntry))) {
    await pace(task, 'importing', ...sealed.progress);
    for (const entry of entries as LogEntry[]) {
      const sound = isSound(entry, last ?? logFrom);
      merged.broken ||= !sound;
      last = entry;
      const held = peerLog.hashesAt(peer, entry.number);
      if (held.includes(entry.hash)) continue;
      merged.rewound ||= held.length > 0;
      merged.entries++;
      peerLog.add(peer, sound ? entry : { ...entry, salt: null, details: null });
    }
  }
  merged.broken ||=
    last?.hash !== logHead.hash || last.vouchesFrom !== 1 || !isSignedHead(peer.signingKey, last);
  return merged;
}

/** Takes the receipt as the peer's present state. */
function noteReport(
  workspace: Workspace,
  peer: Peer,
  head: ReceiptHead,
  found: Pick<PeerReport, 'logBroken' | 'logRewound' | 'logGap' | 'enrollments'>,
): Peer {
  const { registry } = workspace;
  const { bundle, logHead, operators } = head;
  const sent = registry.peers.bundlesOf(peer).find(({ id }) => id === bundle.id);
  if (!sent) adoptBundles(registry, peer, [bundle]);
  const agrees = sent?.contents === head.contents;
  if (agrees) registry.peers.settle(peer, bundle.id);

  const at = workspace.now();
  const contentsDiffer = Boolean(sent?.contents) && !agrees;
  const wiped = head.wiped && !contentsDiffer && peer.state === 'retiring';
  return registry.peers.put({
    ...peer,
    ...(wiped && { state: 'retired', since: at }),
    caughtUp: restoredAt(registry),
    report: { at, bundle, contentsDiffer, logHead, operators, ...found },
  });
}

export async function importReceipt(
  workspace: Workspace,
  file: string,
  task: Task,
): Promise<ReceiptImport> {
  const { registry } = workspace;
  const { peers, peerLog } = registry;
  const sealed = await SealedFile.check(file, 'receipt', task);
  const { from, to } = sealed.label;
  if (to !== registry.ring.body.signingKey) throw new VeilmarkError('receipt-other-desk');
  const known = peers.bySigningKey(from.signingKey);
  if (known?.state === 'stolen') requireServed(registry, known);

  return sealed.read(registry, async () => {
    const head = await sealed.next(receiptHead);
    const { logHead } = head;
    if (known && peerLog.hashesAt(known, logHead.number).includes(logHead.hash)) {
      const nothing = { entries: 0, replayed: 0, enrolled: 0, queued: 0, dropped: 0 };
      return { outcome: 'already-merged', station: summarise(workspace, known), ...nothing };
    }
    if (known) requireServed(registry, known);
    const sent = known && peers.bundlesOf(known).find(({ id }) => id === head.bundle.id);
    // Searching comes first, since it reads the gallery, which waits for every transaction.
    const arrivals = await searchEnrollments(workspace, sealed, task);

    const { peer, ...counts } = await registry.transact(async () => {
      const replayed = sent?.contents ? 0 : await replayLedger(workspace, head.ledger, task);
      let peer = peers.bySigningKey(from.signingKey);
      if (!peer) throw new VeilmarkError('receipt-unknown-station');
      requireServed(registry, peer);
      if (peer.group !== null && arrivals.carried.length > 0)
        throw new VeilmarkError('transfer-altered');

      const merged = mergeEnrollments(workspace, peer, arrivals.fresh);
      const { entries, broken, rewound } = await mergeLog(registry, peer, sealed, head, task);
      await sealed.end();

      const before = peer.report;
      if (before && !rewound && logHead.number < before.logHead.number) {
        // An earlier receipt that came late can only fill a gap.
        const logGap = !peerLog.isWholeUpTo(peer, before.logHead.number);
        peer = peers.put({ ...peer, report: { ...before, logGap } });
      } else {
        peer = noteReport(workspace, peer, head, {
          logBroken: broken,
          logRewound: rewound,
          logGap: !peerLog.isWholeUpTo(peer, logHead.number),
          enrollments: arrivals.carried,
        });
      }
      const { name: station, state } = peer;
      const bundle = head.bundle.number;
      const details = { station, state, bundle, contents: head.contents, logHead, broken, rewound };
      workspace.record('receipt-imported', null, details);
      return { peer, entries, replayed, ...merged };
    });
    if (counts.replayed > 0) await workspace.engine.forgetTokens();
    return { outcome: 'merged', station: summarise(workspace, peer), ...counts };
  });
}
