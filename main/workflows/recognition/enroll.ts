import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Enrollment, Retake } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { modalityOf, type Site } from '../../../shared/sites.ts';
import type { Person, PersonFields } from '../../store/people.ts';
import { administratorPresent } from '../accounts/passphrases.ts';
import { summaryOf } from '../people/summary.ts';
import { requireInService } from '../stations/gate.ts';
import { keepUnsent, prepareUnsent } from '../stations/outbox.ts';
import {
  noteResemblances,
  resemblingInQueue,
  waitingEnrollments,
} from '../stations/resemblances.ts';
import type { Workspace } from '../workspace.ts';
import { isRetake } from './captures.ts';
import { type EnrollmentRecord, recordEnrollment } from './enrollment-record.ts';
import { matchPerson, recordTry } from './match.ts';
import { makeReferences, type NewReference } from './references.ts';
import { checkSamples, type SiteSamples } from './samples.ts';
import { bestOfEach, candidateOf, probeOf, search } from './search.ts';
import { learnFromStrangers } from './thresholds.ts';
import { needsCard } from './tokens.ts';

type Request = RequestOf<'enroll.submit'>;

/** The policy's sites that would still have neither a capture nor an exception. */
function missingSites(
  workspace: Workspace,
  known: Person | undefined,
  given: readonly Site[],
): Site[] {
  const recorded = known ? workspace.registry.people.sitesOf(known).map(({ site }) => site) : [];
  return workspace.policy.enrollSites.filter(
    (site) => !given.includes(site) && !recorded.includes(site),
  );
}

/** Shows that someone already enrolled is at the desk, by the proof or by a site being replaced. */
async function proveIdentity(
  workspace: Workspace,
  person: Person,
  request: Request,
  sites: SiteSamples[],
): Promise<Retake | undefined> {
  const held = workspace.registry.people
    .sitesOf(person)
    .filter(({ exception }) => exception === null);
  const replacing = sites.find(([{ site }]) => held.some((record) => record.site === site));
  const proof = request.proof ? workspace.captures.good([request.proof]) : replacing?.slice(0, 1);
  if (!proof) throw new VeilmarkError('proof-needed', { id: person.id });
  if (isRetake(proof)) return proof;

  const match = await matchPerson(workspace, person, proof);
  await workspace.registry.transact(() => recordTry(workspace, person, proof, match));
  if (!match.matched) throw new VeilmarkError('proof-failed', { id: person.id });
  return undefined;
}

function recordOf(
  workspace: Workspace,
  fields: PersonFields,
  request: Request,
  captured: readonly Site[],
  references: NewReference[],
): EnrollmentRecord {
  const at = workspace.now();
  const { givenBy, guardian = null } = request.consent;
  const wordingVersion = workspace.registry.settings.wording.version;
  return {
    name: request.name || fields.name,
    consents: [{ wordingVersion, givenBy, guardian, at }],
    sites: [
      ...captured.map((site) => ({ site, exception: null, at })),
      ...request.exceptions.map(({ site, reason }) => ({ site, exception: reason, at })),
    ],
    references,
  };
}

export async function enroll(
  workspace: Workspace,
  request: Request,
  task: Task,
): Promise<Enrollment> {
  const { registry } = workspace;
  requireInService(workspace);
  const known = registry.people.byId(request.person);
  if (known?.suspended) throw new VeilmarkError('person-suspended', { id: known.id });
  const administrator = await administratorPresent(workspace, request.approver);
  if (request.allowDuplicate && !administrator) throw new VeilmarkError('administrator-needed');

  const samples = await checkSamples(workspace, request.captures);
  if (isRetake(samples)) return samples;
  const captured = samples.map(([{ site }]) => site);
  const given = [...captured, ...request.exceptions.map(({ site }) => site)];
  if (given.length === 0) throw new VeilmarkError('nothing-to-enroll');
  if (new Set(given).size < given.length) throw new VeilmarkError('site-given-twice');
  const missing = missingSites(workspace, known, given);
  if (request.complete && missing.length > 0)
    throw new VeilmarkError('site-missing', { site: missing[0] });

  if (known?.status === 'enrolled' && (request.proof || !administrator)) {
    const retake = await proveIdentity(workspace, known, request, samples);
    if (retake) return retake;
  }

  const options = { probeCount: samples.length, sampleStrangers: true };
  const searches = await Promise.all(
    samples.map(([best]) => search(workspace, probeOf(workspace, best), task, options)),
  );
  const relabelled = searches.findIndex(({ hits }) =>
    hits.some(({ person, site }) => person.uuid === known?.uuid && !given.includes(site)),
  );
  if (relabelled >= 0) {
    return {
      outcome: 'retake',
      site: captured[relabelled],
      reason: 'same-as-other-site',
      capture: samples[relabelled][0].id,
    };
  }
  const hits = searches
    .flatMap((result) => result.hits)
    .sort((a, b) => b.score - b.threshold - (a.score - a.threshold));
  const duplicates = bestOfEach(hits.filter(({ person }) => person.uuid !== known?.uuid));
  if (duplicates.length > 0 && !request.allowDuplicate) {
    await registry.transact(() =>
      workspace.record('duplicate-found', duplicates[0].person, {
        sites: [duplicates[0].site],
        score: duplicates[0].score,
      }),
    );
    return { outcome: 'duplicate', candidates: duplicates.map(candidateOf) };
  }

  const fields = known ?? registry.people.draft(request.person, '', workspace.now());
  const keys = registry.keys
    .live()
    .filter((key) => !(needsCard(key, fields) && fields.card === 'cancelled'));
  const references = await Promise.all(
    samples.map((site) => makeReferences(workspace, fields, site, keys, request.card)),
  );
  const record = recordOf(workspace, fields, request, captured, references.flat());
  const allowed = duplicates.map(({ person }) => person.uuid);
  const decision =
    allowed.length > 0 ? { reason: request.allowDuplicate, duplicates: allowed } : {};
  const unsent =
    workspace.kind === 'branch' &&
    (await prepareUnsent(workspace, fields, record, samples, allowed));
  const waiting = waitingEnrollments(registry);
  const inQueue = await Promise.all(
    samples.map(([best], index) =>
      resemblingInQueue(workspace, waiting, probeOf(workspace, best), searches[index].threshold),
    ),
  );

  const person = await registry.transact(() => {
    searches.forEach(({ strangerScores }, index) =>
      learnFromStrangers(registry, modalityOf(captured[index]), strangerScores),
    );
    if (unsent) keepUnsent(registry, unsent);
    noteResemblances(registry, fields.uuid, inQueue.flat());
    const details = { ...decision, approver: administrator?.id };
    return recordEnrollment(workspace, fields, record, details);
  });
  await workspace.captures.discard([...request.captures, request.proof ?? []].flat());
  return { outcome: 'enrolled', person: summaryOf(registry, person), missingSites: missing };
}
