import type { Scheme } from '../../types.ts';
import type { VeinFeatures } from '../../vein/vein-features.ts';

/** A scheme whose templates are lists of indices. */
export interface IndexScheme extends Scheme<VeinFeatures> {
  /** What anyone can read without the token: a row for each rank, largest first, of each part. */
  entries(template: Uint8Array): Uint16Array[];
}
