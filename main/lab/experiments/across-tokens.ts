import { VeilmarkError } from '../../../shared/errors.ts';
import type { Template } from '../../biometrics/types.ts';
import type { Corpus } from '../corpus.ts';
import { type Plan, range, spread } from '../evaluate/protocols.ts';
import type { Lab } from '../lab.ts';
import type { SchemeChoice } from '../schemes.ts';

/** Groups of `size` samples that gave features, from subjects spread over the corpus. */
export function enrollments(corpus: Corpus, size: number, most: number): Plan['references'] {
  const counts = corpus.usable.map(({ length }) => Math.min(Math.floor(length / size), most / 10));
  const total = counts.reduce((sum, count) => sum + count);
  const kept = spread(counts, Math.ceil((counts.length * most) / total));
  if (kept.filter(Boolean).length < 2 || kept.every((count) => count < 2)) {
    throw new VeilmarkError('too-few-images', { samples: 2 * size, found: counts.length });
  }
  return kept.flatMap((count, subject) =>
    range(count).map((at) => ({
      subject,
      samples: corpus.usable[subject].slice(at * size, (at + 1) * size),
    })),
  );
}

/** These schemes take a tenth of a second to expand a token, where the others take a thousandth. */
const SLOW_TOKENS = { schemes: ['grp-dhi', 'grp-iom'], most: 15 };

export function affordableTokens({ name }: SchemeChoice, wanted: number): number {
  return SLOW_TOKENS.schemes.includes(name) ? Math.min(wanted, SLOW_TOKENS.most) : wanted;
}

/** Every enrollment's template under the first token, and under each of `tokenCount` others. */
export async function reissue(
  lab: Lab,
  scheme: SchemeChoice,
  references: Plan['references'],
  tokenCount: number,
): Promise<Template[][]> {
  const corpus = await lab.corpus();
  return lab.part(1 / 2, () =>
    lab.each(range(tokenCount + 1), async (token) => {
      const templates = await corpus.protect(lab.keying(scheme, token), references);
      return templates.value as Template[];
    }),
  );
}

/** One of the templates that `reissue` gave. */
export interface Partner {
  token: number;
  enrollment: number;
}

/** Scores each enrollment, as a probe under the first token, against its list of partners. */
export async function scoreAcrossTokens(
  lab: Lab,
  scheme: SchemeChoice,
  references: Plan['references'],
  templates: Template[][],
  partners: Partner[][],
): Promise<Float32Array[]> {
  const probes = references.map(({ subject, samples }, at) => ({
    subject,
    sample: samples[0],
    against: Uint32Array.from(
      partners[at],
      ({ token, enrollment }) => token * references.length + enrollment,
    ),
  }));
  const corpus = await lab.corpus();
  const { value } = await lab.part(1 / 3, () =>
    corpus.score(lab.keying(scheme), { references, probes }, templates.flat()),
  );
  return value.scores;
}
