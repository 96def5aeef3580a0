import type { OutputOf, RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Person } from '../../store/people.ts';
import { newPrintedSecret } from '../../store/printed-secret.ts';
import { requirePerson } from '../people/summary.ts';
import { isRetake } from '../recognition/captures.ts';
import { matchPerson, recordTry } from '../recognition/match.ts';
import { destroyReferences, makeReferences, storeReferences } from '../recognition/references.ts';
import { requireGoodStanding } from '../recognition/standing.ts';
import { digestOfCard } from '../recognition/tokens.ts';
import type { Workspace } from '../workspace.ts';

/** Sites that are not presented lose their station templates, until they pass a desk verification. */
export async function issueCard(
  workspace: Workspace,
  request: RequestOf<'cards.issue'>,
): Promise<OutputOf<'cards.issue'>> {
  const { registry } = workspace;
  const person = requirePerson(registry, request.person);
  requireGoodStanding(person, workspace.now());
  const captures = workspace.captures.good(request.captures);
  if (isRetake(captures)) return captures;

  const match = await matchPerson(workspace, person, captures);
  await registry.transact(() => recordTry(workspace, person, captures, match));
  if (!match.matched) throw new VeilmarkError('proof-failed', { id: person.id });
  const borderline = captures.find((capture) => !match.clear.includes(capture));
  if (borderline)
    return {
      outcome: 'retake',
      site: borderline.site,
      reason: 'borderline',
      capture: borderline.id,
    };

  const card = newPrintedSecret();
  const holder: Person = { ...person, card: 'issued', cardDigest: digestOfCard(card) };
  const keys = registry.keys.live().filter(({ pool }) => pool === 'stations');
  const references = await Promise.all(
    captures.map((capture) => makeReferences(workspace, holder, [capture], keys, card)),
  );
  await registry.transact(() => {
    registry.people.put(holder);
    const destroyed = destroyReferences(registry, holder, { pool: 'stations' });
    const added = storeReferences(registry, holder, references.flat(), workspace.now());
    workspace.record('card-issued', holder, {
      sites: captures.map(({ site }) => site),
      destroyed,
      added,
    });
  });
  await workspace.captures.discard(request.captures);
  return { outcome: 'issued', card };
}

/** Inside a transaction. Returns how many templates were destroyed. */
export function cancelCard(workspace: Workspace, person: Person, reason: string): number {
  const { registry } = workspace;
  registry.people.put({ ...person, card: 'cancelled', cardDigest: null });
  const destroyed = destroyReferences(registry, person, { pool: 'stations' });
  workspace.record('card-cancelled', person, { reason, destroyed });
  return destroyed.length;
}
