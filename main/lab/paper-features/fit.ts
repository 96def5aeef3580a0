import { EigenvalueDecomposition, Matrix, SingularValueDecomposition } from 'ml-matrix';
import type { VeinFeatures } from '../../biometrics/vein/vein-features.ts';
import type { WeberHistograms } from './weber-histograms.ts';

/** Both orientations' variates, side by side, make the paper's 462 dimensions. */
const MOST_PAIRS = 231;
const VARIANCE_KEPT = 0.95;
/** Whitening as many components as there are images would leave all of them equally far apart. */
const IMAGES_PER_COMPONENT = 2;
const IMAGES_PER_PAIR = 4;
const NEGLIGIBLE_VARIANCE = 1e-9;

export interface PaperFeatures {
  dimensions: number;
  apply(histograms: WeberHistograms): VeinFeatures;
}

interface Components {
  mean: number[];
  /** From a centred histogram to principal components of equal variance. */
  whitening: Matrix;
  /** The components of the fitted images, a row each. */
  whitened: Matrix;
}

function principalComponents(histograms: Float32Array[], wanted: number): Components {
  const centred = new Matrix(histograms);
  const mean = centred.mean('column');
  centred.subRowVector(mean);
  // The products of the images and those of the bins have the same spectrum: take the smaller.
  const byImage = centred.rows < centred.columns;
  const products = byImage ? centred.mmul(centred.transpose()) : centred.transpose().mmul(centred);
  const eigen = new EigenvalueDecomposition(products, { assumeSymmetric: true });
  const variances = eigen.realEigenvalues.toReversed();

  const total = variances.reduce((sum, variance) => sum + variance);
  let kept = 0;
  const enough = 1 + variances.findIndex((each) => (kept += each) >= VARIANCE_KEPT * total);
  const count = Math.min(
    Math.max(enough, wanted),
    Math.floor(centred.rows / IMAGES_PER_COMPONENT),
    variances.filter((variance) => variance > NEGLIGIBLE_VARIANCE * total).length,
  );
  if (count === 0) throw new RangeError('The paper’s features need images that differ');

  const largest = variances.slice(0, count);
  const vectors = eigen.eigenvectorMatrix.flipRows().subMatrix(0, products.rows - 1, 0, count - 1);
  const whitening = byImage
    ? centred.transpose().mmul(vectors).divRowVector(largest)
    : vectors.divRowVector(largest.map(Math.sqrt));
  return { mean, whitening, whitened: centred.mmul(whitening) };
}

/** Fits PCA to each orientation's histograms, then CCA between the two. No labels are used. */
export function fitPaperFeatures(images: readonly WeberHistograms[]): PaperFeatures {
  if (images.length < IMAGES_PER_PAIR) {
    throw new RangeError(`The paper’s features need at least ${IMAGES_PER_PAIR} images`);
  }
  const wanted = Math.min(MOST_PAIRS, Math.floor(images.length / IMAGES_PER_PAIR));
  const views = [0, 1].map((view) =>
    principalComponents(
      images.map((histograms) => histograms[view]),
      wanted,
    ),
  );
  const correlations = views[0].whitened.transpose().mmul(views[1].whitened);
  const canonical = new SingularValueDecomposition(correlations, { autoTranspose: true });
  const pairs = Math.min(wanted, correlations.rows, correlations.columns);
  const projections = [canonical.leftSingularVectors, canonical.rightSingularVectors].map(
    (vectors, view) =>
      views[view].whitening.mmul(vectors.subMatrix(0, vectors.rows - 1, 0, pairs - 1)),
  );

  return {
    dimensions: 2 * pairs,
    apply(histograms) {
      const variates = projections.flatMap((projection, view) =>
        new Matrix([histograms[view]]).subRowVector(views[view].mean).mmul(projection).to1DArray(),
      );
      const length = Math.hypot(...variates);
      const vector = Float32Array.from(variates, (value) => value / length);
      return { references: [vector], poses: [vector] };
    },
  };
}
