import type { RequestOf } from '../../../shared/contract/index.ts';
import type { Identification, Retake, Verdict } from '../../../shared/contract/recognition.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Details } from '../../store/audit-log.ts';
import type { Person } from '../../store/people.ts';
import { placeOf } from '../../store/templates.ts';
import { requirePerson, summaryOf } from '../people/summary.ts';
import { countSearch, requireAskedFor, requireFreshData, trustedTime } from '../stations/gate.ts';
import type { Workspace } from '../workspace.ts';
import { type GoodCapture, isRetake } from './captures.ts';
import { matchPerson, recordTry } from './match.ts';
import { makeReferences, type NewReference, storeReferences } from './references.ts';
import { bestOfEach, candidateOf, probeOf, search } from './search.ts';
import { requireGoodStanding, requireTryAllowed } from './standing.ts';
import { digestOfCard, needsCard, requireCard } from './tokens.ts';

/** The policy never asks for more sites than the person has. */
function requireEnoughSites({ registry, policy }: Workspace, person: Person, given: number): void {
  const count = Math.min(
    policy.verifySites,
    registry.templates.of(registry.keys.own(), person.number).length,
  );
  if (given < count) throw new VeilmarkError('more-sites-needed', { count });
}

/** Templates under the keys that do not cover these sites yet. Only the main desk makes them. */
async function missingReferences(
  workspace: Workspace,
  person: Person,
  clear: readonly GoodCapture[],
  card?: string,
): Promise<NewReference[]> {
  if (workspace.kind !== 'desk') return [];
  const { keys, templates } = workspace.registry;
  const usable = keys.live().filter((key) => card !== undefined || !needsCard(key, person));
  const made = clear.map((capture) => {
    const lacking = usable.filter(
      (key) => !templates.at(key, placeOf(person.number, capture.site)),
    );
    return makeReferences(workspace, person, [capture], lacking, card);
  });
  return (await Promise.all(made)).flat();
}

async function decide(
  workspace: Workspace,
  person: Person,
  captures: readonly GoodCapture[],
  { card, searched = false }: { card?: string; searched?: boolean },
): Promise<Verdict> {
  const { registry } = workspace;
  requireGoodStanding(person, await trustedTime(workspace));
  requireEnoughSites(workspace, person, captures.length);

  const match = await matchPerson(workspace, person, captures, card);
  const refills = await missingReferences(workspace, person, match.clear, card);
  await registry.transact(() => {
    recordTry(workspace, person, captures, match);
    if (searched) countSearch(workspace, match.matched);
    if (refills.length === 0) return;
    workspace.record('refilled', person, {
      added: storeReferences(registry, person, refills, workspace.now()),
    });
  });

  const { matched, score, threshold } = match;
  const summary = summaryOf(registry, registry.people.byNumber(person.number)!);
  return {
    outcome: matched ? 'match' : 'no-match',
    score,
    threshold,
    person: summary,
    refilled: refills.length,
  };
}

/** The rules that need no capture. */
export async function admitClaim(
  workspace: Workspace,
  request: RequestOf<'verify.check'>,
): Promise<{ person: Person; card: string | undefined }> {
  await requireFreshData(workspace);
  const person = requirePerson(workspace.registry, request.person);
  requireGoodStanding(person, await trustedTime(workspace));
  const scanned = digestOfCard(request.person) === person.cardDigest ? request.person : undefined;
  const card = request.card ?? scanned;
  if (card !== undefined && digestOfCard(card) !== person.cardDigest)
    throw new VeilmarkError('card-wrong', { id: person.id });
  requireAskedFor(workspace, card === undefined ? 'id' : 'card');
  requireTryAllowed(person, workspace.now());
  if (needsCard(workspace.registry.keys.own(), person)) requireCard(person, card);
  return { person, card };
}

export async function verify(
  workspace: Workspace,
  request: RequestOf<'verify.person'>,
): Promise<Verdict | Retake> {
  const { person, card } = await admitClaim(workspace, request);
  const captures = workspace.captures.good(request.captures);
  if (isRetake(captures)) return captures;
  const verdict = await decide(workspace, person, captures, { card });
  await workspace.captures.discard(request.captures);
  return verdict;
}

/** Searches with the first capture, then holds the best candidate to every rule of a verification. */
export async function identify(
  workspace: Workspace,
  request: RequestOf<'verify.identify'>,
  task: Task,
): Promise<Identification | Retake> {
  await requireFreshData(workspace);
  requireAskedFor(workspace, 'nothing');
  const captures = workspace.captures.good(request.captures);
  if (isRetake(captures)) return captures;

  const [first, ...others] = captures;
  const { hits, threshold } = await search(workspace, probeOf(workspace, first), task);
  let outcome: Identification['outcome'] = 'no-match';
  if (hits.length > 0) {
    const [{ person, site }] = hits;
    ({ outcome } = await decide(workspace, person, [{ ...first, site }, ...others], {
      searched: true,
    }));
  } else {
    await workspace.registry.transact(() => {
      countSearch(workspace, false);
      workspace.record('not-identified', null, { sites: [first.site] });
    });
  }
  await workspace.captures.discard(request.captures);
  return {
    outcome,
    threshold,
    candidates: outcome === 'match' ? bestOfEach(hits).map(candidateOf) : [],
  };
}

export async function decideManually(
  workspace: Workspace,
  { person: id, decision, reason }: RequestOf<'verify.manual'>,
  details: Details = {},
): Promise<void> {
  const person = requirePerson(workspace.registry, id);
  if (decision === 'accepted') requireGoodStanding(person, await trustedTime(workspace));
  await workspace.registry.transact(() =>
    workspace.record(`manually-${decision}`, person, { ...details, reason }),
  );
}
