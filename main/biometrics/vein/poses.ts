/** A placement of the finger, in pooled cells from where it lay. */
export interface Pose {
  shift: number;
  roll: number;
}

const SHIFT_STEP = 4;
const ROLL_STEP = 2;
const ROLLS = 15;
const REFERENCE_SHIFT = 0;

/** 0, -1, 1, -2, 2 and so on, in steps. */
function outwards(count: number, step: number): number[] {
  return Array.from({ length: count }, (_, at) => step * (at % 2 ? -(at + 1) / 2 : at / 2));
}

export const PROBE_POSES: readonly Pose[] = outwards(ROLLS, ROLL_STEP).flatMap((roll) =>
  outwards(3, SHIFT_STEP).map((shift) => ({ shift, roll })),
);
export const REFERENCE_POSES: readonly Pose[] = outwards(
  REFERENCE_SHIFT ? 3 : 1,
  REFERENCE_SHIFT,
).map((shift) => ({ shift, roll: 0 }));
