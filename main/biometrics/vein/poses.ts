/** A placement of the finger, in pooled cells from where it lay. */
export interface Pose {
  /** Along the finger. A cell is 1/80 of the frame. */
  shift: number;
  /** Around the finger. A cell is about 4 degrees. */
  roll: number;
}

const SHIFT_STEP = 5;
const ROLL_STEP = 2;

/**
 * How many shifts are tried at each step of roll, either way. Odd and even counts alternate, which
 * staggers the rows. A finger both rolled and shifted far shows too little shared skin to match.
 */
const SHIFTS_AT_ROLL = [11, 10, 3, 2, 3, 2, 1, 2, 1];

/** Nearest first, so the first is the finger as it lay. */
export const PROBE_POSES: readonly Pose[] = SHIFTS_AT_ROLL.flatMap((count, step) =>
  (step ? [step, -step] : [0]).flatMap((steps) =>
    Array.from({ length: count }, (_, at) => ({
      shift: (at - (count - 1) / 2) * SHIFT_STEP,
      roll: steps * ROLL_STEP,
    })),
  ),
).sort((a, b) => a.shift ** 2 + a.roll ** 2 - (b.shift ** 2 + b.roll ** 2));

/** A lone sample fills a template's three places with poses in the gaps between the probe's. */
export const REFERENCE_POSES: readonly Pose[] = [0, 1, -1].map((side) => ({
  shift: (side * SHIFT_STEP) / 2,
  roll: (side * ROLL_STEP) / 3,
}));
