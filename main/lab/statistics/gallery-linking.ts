import { agreement, centred, dot } from './signatures.ts';

/** Each person's rows of entries under one token. */
export type Gallery = readonly (readonly Uint16Array[])[];

/**
 * Templates under one token can be compared without it. So a thief with two galleries of the same
 * people, who knows the first `knownLinks` in both, describes everyone else by their likeness to
 * those, and pairs the closest descriptions. This is the share of them paired rightly.
 */
export function linkedShare(galleries: [Gallery, Gallery], knownLinks: number): number {
  const [first, second] = galleries.map((gallery) =>
    centred(
      gallery
        .slice(knownLinks)
        .map((rows) =>
          gallery
            .slice(0, knownLinks)
            .map((known) => rows.reduce((sum, row, at) => sum + agreement(row, known[at]), 0)),
        ),
    ),
  );
  const linked = first.filter((description, own) => {
    const likeness = second.map((other) => dot(description, other));
    return likeness.every((value, at) => at === own || value < likeness[own]);
  });
  return linked.length / first.length;
}
