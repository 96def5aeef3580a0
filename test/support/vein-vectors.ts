import seedrandom from 'seedrandom';
import { deriveToken } from '../../main/biometrics/protection/token.ts';
import type { VeinFeatures } from '../../main/biometrics/vein/vein-features.ts';

export const tokenNumber = (issue: number) => deriveToken(new Uint8Array(32), 'test', issue);

/** A vector of length 1, made by exact arithmetic so that known answers may depend on it. */
export function unitVector(seed: number, dimensions: number) {
  const random = seedrandom(`vector ${seed}`);
  const values = Array.from({ length: dimensions }, () => random() - random());
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return Float32Array.from(values, (value) => value / length);
}

export const featuresOf = (...vectors: Float32Array[]): VeinFeatures => ({
  references: vectors,
  poses: vectors,
});
