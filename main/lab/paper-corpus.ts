import { VeilmarkError } from '../../shared/errors.ts';
import type { Corpus } from './corpus.ts';
import { fitPaperFeatures } from './paper-features/fit.ts';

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
  try {
    const features = fitPaperFeatures(fitted.filter((image) => image !== null));
    await corpus.eachSubject('protecting', (share, subject) =>
      share.adopt(
        subject,
        histograms[subject].map((image) => image && features.apply(image)),
      ),
    );
    return { corpus, dimensions: features.dimensions };
  } catch (error) {
    throw error instanceof RangeError ? new VeilmarkError('too-few-to-fit') : error;
  }
}
