/** The code is compared in sectors, each of which may take a shift of its own. */
export const SECTOR_COUNT = 12;
export const GREATEST_WARP = 9;

/**
 * A pupil that is off centre, or an eye that looks aside, turns one side of the unwrapped iris
 * forwards and the other back. Each warp is that extra shift for every sector: a cosine of so many
 * columns, towards one of so many directions. The first warp is none at all.
 */
function warps(...rings: [columns: number, directions: number][]): Int8Array {
  const shifts = [[0, 1], ...rings].flatMap(([columns, directions]) =>
    Array.from({ length: directions * SECTOR_COUNT }, (_, at) => {
      const sector = ((at % SECTOR_COUNT) + 0.5) / SECTOR_COUNT;
      const direction = Math.floor(at / SECTOR_COUNT) / directions;
      return Math.round(columns * Math.cos(2 * Math.PI * (sector - direction)));
    }),
  );
  return Int8Array.from(shifts);
}

export const WARPS = warps([3, 6], [6, 12], [GREATEST_WARP, 12]);
export const FIRST_PASS_WARPS = warps([4, 4], [8, 8]);
