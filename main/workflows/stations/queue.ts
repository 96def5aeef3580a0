import type { RequestOf } from '../../../shared/contract/index.ts';
import type { QueueCause, QueuedEnrollment } from '../../../shared/contract/stations.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Details } from '../../store/audit-log.ts';
import type { Person, PersonFields } from '../../store/people.ts';
import type { Registry } from '../../store/registry.ts';
import { recordEnrollment } from '../recognition/enrollment-record.ts';
import { bestOfEach, candidateOf, type Hit } from '../recognition/search.ts';
import type { Workspace } from '../workspace.ts';
import { captured, conflictsOf, recordFor, targetOf, timeOf } from './enrollments.ts';
import type { BranchEnrollment } from './frames.ts';
import { noteResemblances, type Searched, waitingEnrollments } from './resemblances.ts';

/** Why an enrollment cannot simply be stored, as the registry stands now. */
export function judge(
  registry: Registry,
  { enrollment, found, unchecked }: Searched,
): { causes: QueueCause[]; duplicates: Hit[] } {
  const conflicts = conflictsOf(registry, enrollment);
  const self = conflicts.includes('id-taken') ? undefined : targetOf(registry, enrollment)?.uuid;
  const hits = found
    .filter(({ person }) => person !== self && !enrollment.allowed.includes(person))
    .flatMap((hit) => {
      const person = registry.people.byUuid(hit.person);
      return person ? [{ ...hit, person }] : [];
    });
  const duplicates = bestOfEach(
    hits.sort((a, b) => b.score - b.threshold - (a.score - a.threshold)),
  );
  const causes: QueueCause[] = [...conflicts];
  if (duplicates.length > 0) causes.unshift('duplicate');
  if (unchecked) causes.push('unchecked');
  return { causes, duplicates };
}

/** Inside a transaction. */
export function admit(
  workspace: Workspace,
  enrollment: BranchEnrollment,
  fields: PersonFields,
  details: Details,
): Person {
  const record = recordFor(workspace.registry, enrollment, fields);
  if (!record) throw new VeilmarkError('queue-unusable', { id: fields.id });
  return recordEnrollment(workspace, fields, record, details);
}

const branchName = ({ peers }: Registry, peer: number): string =>
  peers.all().find(({ number }) => number === peer)!.name;

export function listQueue(registry: Registry): QueuedEnrollment[] {
  return waitingEnrollments(registry).map((waiting) => {
    const { number, peer, enrollment } = waiting;
    const { causes, duplicates } = judge(registry, waiting);
    const holder = targetOf(registry, enrollment);
    return {
      number,
      branch: branchName(registry, peer),
      id: enrollment.person.id,
      name: enrollment.person.name,
      at: timeOf(enrollment),
      sites: captured(enrollment.sites).map(({ site }) => site),
      causes,
      candidates: duplicates.map(candidateOf),
      holder: holder ? { id: holder.id, name: holder.name } : null,
    };
  });
}

/** The record that an accepted enrollment goes into. */
function chosenRecord(
  registry: Registry,
  enrollment: BranchEnrollment,
  chosenId: string | undefined,
): PersonFields {
  const { people, log } = registry;
  const { uuid, name, issue } = enrollment.person;
  const target = targetOf(registry, enrollment);
  const id = chosenId ?? target?.id ?? enrollment.person.id;
  if (chosenId === undefined && conflictsOf(registry, enrollment).includes('id-taken'))
    throw new VeilmarkError('queue-id-needed', { id });

  const holder = people.byId(id);
  if (holder) return holder;
  const draft = people.draft(id, name, timeOf(enrollment));
  // Their UUID ties them to the branch's log, and is kept unless it has stood for someone here.
  const unused = log.about(uuid).length === 0 && !people.byUuid(uuid);
  return { ...draft, ...(unused && { uuid }), issue: Math.max(draft.issue, issue) };
}

export function decideQueued(
  workspace: Workspace,
  { number, decision, person: chosenId, reason }: RequestOf<'queue.decide'>,
): Promise<void> {
  const { registry } = workspace;
  const waiting = waitingEnrollments(registry).find((one) => one.number === number);
  if (!waiting) throw new VeilmarkError('queue-unknown');
  const { enrollment, found } = waiting;
  const details = {
    reason,
    branch: branchName(registry, waiting.peer),
    causes: judge(registry, waiting).causes,
  };
  return registry.transact(() => {
    registry.branchWork.dequeue(number);
    if (decision === 'discard') {
      // Kept with the person it clashed with, if any, so that their erasure removes the reason.
      const [duplicate] = judge(registry, waiting).duplicates;
      const about = duplicate?.person ?? targetOf(registry, enrollment) ?? null;
      workspace.record('enrollment-discarded', about, details);
    } else {
      const fields = chosenRecord(registry, enrollment, chosenId);
      noteResemblances(registry, admit(workspace, enrollment, fields, details).uuid, found);
    }
    registry.peerLog.eraseDetailsUnlessKnown(enrollment.person.uuid);
  });
}
