// The main desk takes in a branch's enrollments.
import type { ReceiptImport } from '../../../shared/contract/stations.ts';
import type { Task } from '../../../shared/progress.ts';
import { modalityOf } from '../../../shared/sites.ts';
import type { Template } from '../../biometrics/types.ts';
import type { Peer } from '../../store/peers.ts';
import { pace } from '../pace.ts';
import { type Probe, search } from '../recognition/search.ts';
import type { Workspace } from '../workspace.ts';
import { encode } from './cbor.ts';
import { requireKnownFormat } from './copies.ts';
import { captured, fieldsFor, fold, recordFor, targetOf } from './enrollments.ts';
import { type BranchEnrollment, carriedEnrollment, type CarriedProbes } from './frames.ts';
import { admit, judge } from './queue.ts';
import {
  noteResemblances,
  resemblingInQueue,
  type Searched,
  type Waiting,
  waitingEnrollments,
} from './resemblances.ts';
import type { SealedFile } from './sealed-file.ts';

interface Arrival extends Searched {
  /** Of the enrollments that it is folded from. */
  ids: string[];
}

async function searchOne(
  workspace: Workspace,
  enrollment: BranchEnrollment,
  probes: CarriedProbes,
  waiting: readonly Waiting[],
  task: Task,
): Promise<Searched> {
  const key = workspace.registry.keys.own().id;
  const sites = captured(enrollment.sites);
  let unchecked = false;
  const searches = sites.map(async ({ site }) => {
    const probe: Probe = {
      modality: modalityOf(site),
      hashedUnder(_token, issue) {
        const found = probes.find((p) => p.site === site && p.key === key && p.issue === issue);
        unchecked ||= !found;
        return found?.hashes;
      },
    };
    const { hits, threshold } = await search(workspace, probe, task, { probeCount: sites.length });
    return [
      ...hits.map((hit) => ({ ...hit, person: hit.person.uuid })),
      ...(await resemblingInQueue(workspace, waiting, probe, threshold)),
    ];
  });
  const found = (await Promise.all(searches)).flat();
  return { enrollment, found, unchecked };
}

function foldSearched(earlier: Searched, later: Searched): Searched {
  return {
    enrollment: fold(earlier.enrollment, later.enrollment),
    found: [...earlier.found, ...later.found],
    unchecked: earlier.unchecked || later.unchecked,
  };
}

/** Reads a receipt's enrollments, and searches for each new one. No probe outlives its search. */
export async function searchEnrollments(
  workspace: Workspace,
  sealed: SealedFile,
  task: Task,
): Promise<{ carried: string[]; fresh: Arrival[] }> {
  const waiting = waitingEnrollments(workspace.registry);
  const carried: string[] = [];
  const byPerson = new Map<string, Arrival>();
  for await (const { enrollment, probes } of sealed.run(carriedEnrollment)) {
    await pace(task, 'searching-duplicates', ...sealed.progress);
    carried.push(enrollment.id);
    if (workspace.registry.branchWork.isMerged(enrollment.id)) continue;
    enrollment.references.forEach(requireKnownFormat);
    const searched = await searchOne(workspace, enrollment, probes, waiting, task);
    // Copied, since a view would keep the whole frame, and so its probes, in memory.
    for (const reference of enrollment.references)
      reference.hash = new Uint8Array(reference.hash) as Template;
    for (const { hashes } of probes) hashes.fill(0);

    const earlier = byPerson.get(enrollment.person.uuid);
    byPerson.set(enrollment.person.uuid, {
      ...(earlier ? foldSearched(earlier, searched) : searched),
      ids: [...(earlier?.ids ?? []), enrollment.id],
    });
  }
  return { carried, fresh: [...byPerson.values()] };
}

/** Inside a transaction. */
export function mergeEnrollments(
  workspace: Workspace,
  branch: Peer,
  arrivals: readonly Arrival[],
): Pick<ReceiptImport, 'enrolled' | 'queued' | 'dropped'> {
  const { registry } = workspace;
  const { branchWork } = registry;
  const counts = { enrolled: 0, queued: 0, dropped: 0 };
  const waiting = waitingEnrollments(registry);
  for (const { ids, ...arrival } of arrivals) {
    for (const id of ids) branchWork.markMerged(id);
    const { person } = arrival.enrollment;
    // More of an enrollment that already waits joins it, so that one decision covers both.
    const earlier = waiting.find(
      ({ peer, enrollment }) => peer === branch.number && enrollment.person.uuid === person.uuid,
    );
    if (earlier) branchWork.dequeue(earlier.number);
    const searched = earlier ? foldSearched(earlier, arrival) : arrival;
    const { enrollment, found, unchecked } = searched;
    const { causes } = judge(registry, searched);
    const fields = fieldsFor(registry, enrollment, targetOf(registry, enrollment));
    const keysLive = recordFor(registry, enrollment, { ...fields, issue: person.issue }) !== null;

    let uuid = person.uuid;
    if (!keysLive) {
      workspace.record('enrollment-discarded', null, { branch: branch.name });
      counts.dropped++;
    } else if (causes.length > 0) {
      const search = JSON.stringify({ found, unchecked });
      const row = { peer: branch.number, person: uuid, search, enrollment: encode(enrollment) };
      branchWork.enqueue(row);
      workspace.record('enrollment-queued', null, { branch: branch.name, causes });
      counts.queued++;
    } else {
      ({ uuid } = admit(workspace, enrollment, fields, { branch: branch.name }));
      counts.enrolled++;
    }
    noteResemblances(registry, uuid, found);
  }
  return counts;
}
