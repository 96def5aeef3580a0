import { fitLine } from './edge-smoothing.ts';
import type { Finger } from './orientation.ts';
import { clamp, createPlane, filter, gaussian, interpolate, type Plane } from './plane.ts';

const WIDTH = 160;
const HEIGHT = 64;
/** Nearer the edges than this, the skin is seen too obliquely to show veins. */
const MAX_DEGREES = 65;
/** Keeps the noise of dark skin from being stretched by the logarithm. */
const DARK_LEVEL = 20;
const ANTIALIAS_SIGMA = 0.7;
/** Filters are unreliable this many pixels from the image's border. */
const BORDER_PIXELS = 12;
/** As the two edges' clarity together falls between these, the finger ends. */
const NO_CLARITY = 0.1;
const FULL_CLARITY = 0.6;

/** The finger's skin laid flat. Rows are equal angles around it, so a roll is a vertical shift. */
export interface Region {
  greys: Plane;
  /** Tissue absorbs a share of the light, so in logarithms a vein is as deep under any lamp. */
  logs: Plane;
  /** From 1 down to 0, where the skin is out of the frame or the finger has ended. */
  visible: Plane;
}

export function unwrap({ image, top, bottom }: Finger): Region {
  const smooth = filter(image, gaussian(ANTIALIAS_SIGMA), gaussian(ANTIALIAS_SIGMA));
  const [greys, logs, visible] = [0, 1, 2].map(() => createPlane(WIDTH, HEIGHT));
  const sines = Array.from({ length: HEIGHT }, (_, row) =>
    Math.sin((((2 * row) / (HEIGHT - 1) - 1) * MAX_DEGREES * Math.PI) / 180),
  );
  const axis = fitLine(top.rows.map((row, x) => (row + bottom.rows[x]) / 2));
  const tilt = axis(1) - axis(0);
  for (let column = 0; column < WIDTH; column++) {
    const centreX = ((column + 0.5) * image.width) / WIDTH - 0.5;
    const nearest = Math.round(centreX);
    const [upper, lower] = [top.rows[nearest], bottom.rows[nearest]];
    const present = clamp(
      (top.clarity[nearest] + bottom.clarity[nearest] - NO_CLARITY) / (FULL_CLARITY - NO_CLARITY),
      0,
      1,
    );
    // Each column is cut square to the finger's axis, which undoes a turn on the glass.
    const radius = (lower - upper) / 2 / (1 + tilt ** 2);
    for (let row = 0; row < HEIGHT; row++) {
      const x = centreX - tilt * radius * sines[row];
      const y = (upper + lower) / 2 + radius * sines[row];
      const inset = Math.min(x, y, image.width - 1 - x, image.height - 1 - y);
      const at = row * WIDTH + column;
      greys.values[at] = interpolate(smooth, x, y);
      logs.values[at] = Math.log(greys.values[at] + DARK_LEVEL);
      visible.values[at] = present * clamp(inset / BORDER_PIXELS, 0, 1);
    }
  }
  return { greys, logs, visible };
}
