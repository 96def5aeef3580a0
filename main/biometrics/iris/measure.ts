import type { GreyImage } from '../../../shared/capture.ts';
import type { Bands } from './bands.ts';
import { ellipticity, raysAcross, TURN } from './contour.ts';
import { mean, quantile, sampleColumns } from './plane.ts';
import type { Eye } from './segment.ts';

/** After ISO/IEC 29794-6. Greys and pixels are the sensor's own. */
export type EyeMeasures = {
  /** The shares of each contour that lie on a visible edge. */
  pupilEdge: number;
  limbusEdge: number;
  /** How much darker the pupil is than the iris, in greys. */
  pupilContrast: number;
  /** The share of the encoded iris that nothing hides. */
  usableArea: number;
  /** In pixels. */
  irisRadius: number;
  /** The pupil's radius as a share of the iris's. */
  dilation: number;
  /** Degrees off the camera's axis, judged by how oval the pupil is. */
  gaze: number;
  /** The width of the pupil's edge, as a share of the iris's radius. */
  defocus: number;
  /** The iris's median grey. */
  irisGrey: number;
  /** The mean depth of the iris's texture, in greys. */
  texture: number;
};

/** How the working image differs from the sensor's. */
export interface Scaling {
  shrunkBy: number;
  greysPerLevel: number;
}

/** `image` is the shrunk image, before its greys were stretched. */
export function measure(image: GreyImage, eye: Eye, bands: Bands, scaling: Scaling): EyeMeasures {
  const { pupil, limbus } = eye;
  const usableArea = mean(bands.visible.values);
  const ovalness = Math.min(Math.hypot(...ellipticity(pupil.contour)), 1);
  const dilation = pupil.contour.radius / limbus.contour.radius;
  const ring = raysAcross(limbus.contour, 48, (3 * dilation + 1) / 4, (dilation + 3) / 4);
  const depth = mean(bands.texture.values.map(Math.abs)) / (usableArea || 1);
  return {
    pupilEdge: pupil.support,
    limbusEdge: limbus.support,
    pupilContrast: (pupil.surroundingGrey - pupil.grey) * scaling.greysPerLevel,
    usableArea,
    irisRadius: limbus.contour.radius * scaling.shrunkBy,
    dilation,
    gaze: (Math.acos((1 - ovalness) / (1 + ovalness)) * 360) / TURN,
    defocus: edgeWidth(image, eye),
    irisGrey: quantile(sampleColumns(image, ring.slice(0, 25), 6).values, 0.5),
    texture: depth * scaling.greysPerLevel,
  };
}

/** The rise across the pupil's edge over its steepest slope. Unlike fine detail, noise cannot fake it. */
function edgeWidth(image: GreyImage, { pupil, limbus }: Eye): number {
  const [reach, steps, span] = [0.15, 31, 2];
  const share = (reach * limbus.contour.radius) / pupil.contour.radius;
  const rays = raysAcross(pupil.contour, 48, 1 - share, 1 + share);
  const { values } = sampleColumns(image, rays, steps);
  const profile = Array.from({ length: steps }, (_, step) =>
    quantile(values.subarray(step * rays.length, (step + 1) * rays.length), 0.5),
  );
  const steepest = Math.max(...profile.slice(span).map((grey, step) => grey - profile[step]), 1);
  const rise = Math.max(...profile) - Math.min(...profile);
  return ((rise / steepest) * span * 2 * reach) / (steps - 1);
}
