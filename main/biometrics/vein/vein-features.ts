/** An unprotected finger. Every vector has the same number of dimensions, and length 1. */
export interface VeinFeatures {
  /** What a template is made from: one vector for each enrolled sample. */
  references: Float32Array[];
  /** The finger as it would look rolled and shifted, for use as a probe. */
  poses: Float32Array[];
}

export const VEIN_DIMENSIONS = 768;

/** How many poses a probe has. The first is the finger as it lay. */
export const POSE_COUNT = 59;
