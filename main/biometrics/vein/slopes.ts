import { filter, gaussian, type Plane, roughQuantile, UNFILTERED } from './plane.ts';
import { workspace } from './workspace.ts';

const SLOPE_SIGMA = 1.2;
const SHADING_SIGMA = 4;
/** Keeps the noise of a black background from counting as contrast. */
const DARK_LEVEL = 20;
/** About what one grey level gives. */
const LEAST_TEXTURE = 1e-3;

/** The relative change of brightness down the image, less the part that is gradual shading. */
export function sharpSlopes(image: Plane): Plane {
  const smooth = gaussian(SLOPE_SIGMA);
  const slopes = filter(image, smooth, gaussian(SLOPE_SIGMA, 1));
  const { values } = slopes;
  const levels = filter(image, smooth, smooth).values;
  for (let at = 0; at < values.length; at++) values[at] /= levels[at] + DARK_LEVEL;
  const shading = filter(slopes, UNFILTERED, gaussian(SHADING_SIGMA)).values;
  // A slope that changed sign would put false edges beside each true one.
  workspace().exports.subtractTowardsZero(values.byteOffset, shading.byteOffset, values.length);
  return slopes;
}

/** How steep veins and noise make the middle of the image, where a finger is likeliest to lie. */
export function textureOf({ width, height, values }: Plane): number {
  const middle = values.subarray(
    width * Math.round(0.35 * height),
    width * Math.round(0.65 * height),
  );
  return Math.max((roughQuantile(middle, 0.87) - roughQuantile(middle, 0.13)) / 2, LEAST_TEXTURE);
}
