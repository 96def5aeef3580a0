import type { Corpus } from './corpus.ts';

export interface PaperCorpus {
  corpus: Corpus;
  dimensions: number;
}

/** Fills an empty corpus with the vein paper's features, fitted on the subjects chosen. */
export async function paperCorpus(
  corpus: Corpus,
  isFittedOn: (subject: number) => boolean = () => true,
): Promise<PaperCorpus> {
  const histograms = await corpus.eachSubject('extracting', (share, subject) =>
    share.weberHistograms(corpus.sources[subject]),
  );
  const fitted = histograms.filter((_, subject) => isFittedOn(subject)).flat();
  // In a thread, so that two fits can run at once.
  const { dimensions, bySubject } = await corpus.inThread((share) =>
    share.paperFeatures(fitted, histograms),
  );
  await corpus.eachSubject('protecting', (share, subject) =>
    share.adopt(subject, bySubject[subject]),
  );
  return { corpus, dimensions };
}
