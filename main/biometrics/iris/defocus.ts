import type { GreyImage } from '../../../shared/capture.ts';
import { raysAcross } from './contour.ts';
import { quantile, sampleColumns } from './plane.ts';
import type { Eye } from './segment.ts';

const SECTORS = 8;
const RAYS_PER_SECTOR = 11;
/** The edge is read this share of the iris's radius to either side, in so many steps. */
const REACH = 0.15;
const STEPS = 31;
/** A slope is the rise over this many steps. */
const SPAN = 2;
/** The sharpest edge that pixels can show is about this many wide. */
const SHARPEST = 3;

/**
 * The width of the pupil's edge in its most blurred direction, as a share of the iris's radius.
 * Movement blurs one direction only. Noise would pass for fine detail, but cannot fake an edge.
 */
export function defocus(image: GreyImage, { pupil, limbus }: Eye): number {
  const reach = REACH * limbus.contour.radius;
  const share = reach / pupil.contour.radius;
  const rays = raysAcross(pupil.contour, SECTORS * RAYS_PER_SECTOR, 1 - share, 1 + share);
  const widths = Array.from({ length: SECTORS }, (_, sector) => {
    const first = sector * RAYS_PER_SECTOR - (RAYS_PER_SECTOR >> 1);
    const fan = Array.from(
      { length: RAYS_PER_SECTOR },
      (_, ray) => rays[(first + ray + rays.length) % rays.length],
    );
    return (stepsToRise(sampleColumns(image, fan, STEPS).values) * 2 * reach) / (STEPS - 1);
  });
  // Blur widens the two opposite edges alike, where a lid or a glint spoils only one.
  const widest = Math.max(
    ...widths.slice(SECTORS / 2).map((width, sector) => Math.min(width, widths[sector])),
  );
  return Math.sqrt(Math.max(widest ** 2 - SHARPEST ** 2, 0)) / limbus.contour.radius;
}

/** The rise of the rays' median profile, over its steepest slope. */
function stepsToRise(greys: Float32Array): number {
  const profile = Array.from({ length: STEPS }, (_, step) =>
    quantile(greys.subarray(step * RAYS_PER_SECTOR, (step + 1) * RAYS_PER_SECTOR), 0.5),
  );
  const steepest = Math.max(...profile.slice(SPAN).map((grey, step) => grey - profile[step]), 1);
  const rise = Math.max(...profile.slice(STEPS >> 1)) - Math.min(...profile.slice(0, STEPS >> 1));
  return (SPAN * rise) / steepest;
}
