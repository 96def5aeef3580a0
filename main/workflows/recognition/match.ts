import { VeilmarkError } from '../../../shared/errors.ts';
import { modalityOf } from '../../../shared/sites.ts';
import { clearMatchThreshold, fuse } from '../../biometrics/decision/index.ts';
import type { Person } from '../../store/people.ts';
import { placeOf, type StoredTemplate } from '../../store/templates.ts';
import type { Workspace } from '../workspace.ts';
import type { GoodCapture } from './captures.ts';
import { requireTryAllowed } from './standing.ts';
import { modelOf } from './thresholds.ts';
import { formatOf, tokenFor } from './tokens.ts';

export interface Match {
  matched: boolean;
  score: number;
  threshold: number;
  /** The captures that matched by a clear margin, and so may become templates. */
  clear: GoodCapture[];
}

function requireReference(
  { registry }: Workspace,
  person: Person,
  { site }: GoodCapture,
): StoredTemplate {
  const reference = registry.templates.at(registry.keys.own(), placeOf(person.number, site));
  if (!reference) {
    const record = registry.people.sitesOf(person).find((candidate) => candidate.site === site);
    const cause = !record
      ? 'site-not-enrolled'
      : record.exception
        ? 'site-excepted'
        : 'site-not-covered';
    throw new VeilmarkError(cause, { id: person.id, site });
  }
  if (reference.format !== registry.templates.findFormat(formatOf(modalityOf(site)))) {
    throw new VeilmarkError('template-format-unknown');
  }
  return reference;
}

/** Compares one capture for each site with a person's references. The caller must `recordTry`. */
export async function matchPerson(
  workspace: Workspace,
  person: Person,
  captures: readonly GoodCapture[],
  card?: string,
): Promise<Match> {
  const { registry, engine, policy } = workspace;
  requireTryAllowed(person, workspace.now());
  if (new Set(captures.map(({ site }) => site)).size < captures.length)
    throw new VeilmarkError('one-capture-each');

  const scored = await Promise.all(
    captures.map(async (capture) => {
      const modality = modalityOf(capture.site);
      const { hash } = requireReference(workspace, person, capture);
      const token = tokenFor(registry, registry.keys.own(), modality, person, card);
      const [score] = await engine.compare(
        modality,
        token,
        await engine.hashProbe(capture.features, token),
        [hash],
      );
      return { capture, score, model: modelOf(registry, modality) };
    }),
  );

  const { score, threshold } = fuse(scored, policy.falseMatchRate);
  const matched = score >= threshold;
  const clear = scored.filter(
    (site) => matched && site.score >= clearMatchThreshold(site.model, policy.falseMatchRate),
  );
  return { matched, score, threshold, clear: clear.map(({ capture }) => capture) };
}

/** Counts and logs a try, inside a transaction. */
export function recordTry(
  workspace: Workspace,
  person: Person,
  captures: readonly GoodCapture[],
  { matched, score, threshold }: Omit<Match, 'clear'>,
): void {
  workspace.registry.people.setFailures(person, matched ? 0 : person.failures + 1, workspace.now());
  workspace.record(matched ? 'matched' : 'not-matched', person, {
    sites: captures.map(({ site }) => site),
    score,
    threshold,
  });
}
