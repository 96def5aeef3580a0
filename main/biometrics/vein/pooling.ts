import { subtractRowMeans } from './curvature.ts';
import { createPlane, filter, gaussian, type Plane } from './plane.ts';

const SIGMA_ALONG = 3;
const SIGMA_ACROSS = 1.5;

/** Halves a map, spreading each vein so that a small misplacement changes little. */
export function pool(map: Plane): Plane {
  const { values } = filter(map, gaussian(SIGMA_ALONG), gaussian(SIGMA_ACROSS));
  const cells = createPlane(map.width / 2, map.height / 2);
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) {
      const at = 2 * (y * map.width + x);
      cells.values[y * cells.width + x] = Math.sqrt(
        values[at] + values[at + 1] + values[at + map.width] + values[at + map.width + 1],
      );
    }
  }
  return subtractRowMeans(cells);
}
