import { VEIN_DIMENSIONS, type VeinFeatures } from './vein-features.ts';
import { createPlane } from './plane.ts';
import { workspace } from './workspace.ts';

const FIXED_BYTES = VEIN_DIMENSIONS * Int16Array.BYTES_PER_ELEMENT;

/** For each reference, the best cosine of any of its vectors with any pose of the probe. */
export function comparePlain(
  { poses }: VeinFeatures,
  references: readonly VeinFeatures[],
): Float32Array {
  const kernel = workspace();
  return kernel.scoped(() => {
    const staging = createPlane(VEIN_DIMENSIONS, 1).values;
    const put = (address: number, vector: Float32Array): void => {
      staging.set(vector);
      kernel.exports.toFixedPoint(address, staging.byteOffset, VEIN_DIMENSIONS);
    };
    const probe = kernel.reserve(poses.length * FIXED_BYTES);
    poses.forEach((pose, index) => put(probe + index * FIXED_BYTES, pose));
    const reference = kernel.reserve(FIXED_BYTES);
    const cosine = (vector: Float32Array): number => {
      put(reference, vector);
      return kernel.exports.bestCosine(reference, probe, poses.length, VEIN_DIMENSIONS);
    };
    return Float32Array.from(references, (finger) => Math.max(...finger.references.map(cosine)));
  });
}
