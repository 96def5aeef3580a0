/** Who is compared with whom. Subjects and their samples are numbered from 0. */
export interface Plan {
  references: { subject: number; samples: number[] }[];
  /** `against` holds indices into `references`. */
  probes: { subject: number; sample: number; against: Uint32Array }[];
}

export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

/** Keeps at most `most` subjects, evenly spread, by giving the others no samples. */
export function spread(sampleCounts: readonly number[], most: number): number[] {
  const present = [...sampleCounts.keys()].filter((subject) => sampleCounts[subject] > 0);
  const kept = new Set(range(most).map((at) => present[Math.floor((at * present.length) / most)]));
  return sampleCounts.map((count, subject) => (kept.has(subject) ? count : 0));
}

/** Every image against every earlier one. `sampleCounts` is by subject. */
export function allPairs(sampleCounts: readonly number[]): Plan {
  const images = sampleCounts.flatMap((count, subject) =>
    range(count).map((sample) => ({ subject, sample })),
  );
  const indices = Uint32Array.from(images.keys());
  return {
    references: images.map(({ subject, sample }) => ({ subject, samples: [sample] })),
    probes: images.map((image, at) => ({ ...image, against: indices.subarray(0, at) })),
  };
}

/** The vein paper's, after the FVC: all mated pairs, and non-mated pairs of first samples only. */
export function firstImpostors(sampleCounts: readonly number[]): Plan {
  const { references, probes } = allPairs(sampleCounts);
  const firsts = Uint32Array.from(probes.keys()).filter((at) => probes[at].sample === 0);
  return {
    references,
    probes: probes.map(({ subject, sample, against }, at) => ({
      subject,
      sample,
      against: sample === 0 ? firsts.subarray(0, firsts.indexOf(at)) : against.subarray(-sample),
    })),
  };
}

/** Each subject enrolls their first samples together, and the rest are probes against everyone. */
export function enrolled(sampleCounts: readonly number[], enrollSamples: number): Plan {
  const against = Uint32Array.from(sampleCounts.keys());
  return {
    references: sampleCounts.map((count, subject) => ({
      subject,
      samples: range(Math.min(count, enrollSamples)),
    })),
    probes: sampleCounts.flatMap((count, subject) =>
      range(count)
        .slice(enrollSamples)
        .map((sample) => ({ subject, sample, against })),
    ),
  };
}

/** A plan's scores, in the shape of its probes' `against`. NaN marks a failure to extract. */
export interface Trials extends Plan {
  scores: Float32Array[];
}

export function forEachTrial(
  { references, probes, scores }: Trials,
  visit: (score: number, referenceSubject: number, probeSubject: number) => void,
): void {
  probes.forEach(({ subject, against }, probe) => {
    for (let at = 0; at < against.length; at++) {
      visit(scores[probe][at], references[against[at]].subject, subject);
    }
  });
}

/** The scores of the pairs that have one. */
export function splitScores(trials: Trials): { mated: number[]; nonMated: number[] } {
  const [mated, nonMated]: number[][] = [[], []];
  forEachTrial(trials, (score, reference, probe) => {
    if (!Number.isNaN(score)) (reference === probe ? mated : nonMated).push(score);
  });
  return { mated, nonMated };
}
