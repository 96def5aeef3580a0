import { SHIFT_STEP } from '../../iris/iris-code.ts';

/** The code is compared in sectors, each of which may take a shift of its own. */
export const SECTOR_COUNT = 12;
const WIDEST_COSINE = 9;
/** In steps of shift. */
export const GREATEST_WARP = Math.ceil(WIDEST_COSINE / SHIFT_STEP);

/**
 * A pupil that is off centre, or an eye that looks aside, turns one side of the unwrapped iris
 * forwards and the other back. Each warp is that extra shift, in steps, for every sector: a cosine of so many
 * columns, towards one of so many directions. The first warp is none at all.
 */
function warps(...rings: [columns: number, directions: number][]): Int8Array {
  const shifts = [[0, 1], ...rings].flatMap(([columns, directions]) =>
    Array.from({ length: directions * SECTOR_COUNT }, (_, at) => {
      const sector = ((at % SECTOR_COUNT) + 0.5) / SECTOR_COUNT;
      const direction = Math.floor(at / SECTOR_COUNT) / directions;
      return Math.round((columns / SHIFT_STEP) * Math.cos(2 * Math.PI * (sector - direction)));
    }),
  );
  return Int8Array.from(shifts);
}

export const WARPS = warps([3, 6], [6, 12], [WIDEST_COSINE, 12]);
export const FIRST_PASS_WARPS = warps([4, 4], [8, 8]);
