import type { GreyImage } from '../../../shared/capture.ts';
import type { Bands } from './bands.ts';
import { ellipticity, raysAcross, TURN } from './contour.ts';
import { defocus } from './defocus.ts';
import { mean, quantile, sampleColumns } from './plane.ts';
import type { Eye } from './segment.ts';

/** After ISO/IEC 29794-6. Greys are the sensor's own. */
export type EyeMeasures = {
  /** The shares of each contour that lie on a visible edge. */
  pupilEdge: number;
  limbusEdge: number;
  /** How much darker the pupil is than the iris, in greys. */
  pupilContrast: number;
  /** The spread of the greys in the pupil, over that contrast. A knot of lashes is mottled. */
  pupilMottling: number;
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
  /** The spread of the iris's greys, over the pupil's contrast. */
  irisMottling: number;
  /** The mean depth of the iris's texture, in greys. */
  texture: number;
};

/** `image` has the sensor's greys, of which `greysPerLevel` make one of the eye's stretched ones. */
export function measure(
  image: GreyImage,
  eye: Eye,
  bands: Bands,
  greysPerLevel: number,
): EyeMeasures {
  const { pupil, limbus } = eye;
  const usableArea = mean(bands.visible.values);
  const ovalness = Math.min(Math.hypot(...ellipticity(pupil.contour)), 1);
  const dilation = pupil.contour.radius / limbus.contour.radius;
  const ring = raysAcross(limbus.contour, 48, (3 * dilation + 1) / 4, (dilation + 3) / 4);
  const greys = sampleColumns(image, ring.slice(0, 25), 6).values;
  // A washed-out iris has no limbus, and the ring then falls on the pupil's edge.
  const nearPupil = sampleColumns(image, raysAcross(pupil.contour, 24, 1.15, 1.4), 4).values;
  const depth = mean(bands.texture.values.map(Math.abs)) / (usableArea || 1);
  const contrast = pupil.surroundingGrey - pupil.grey;
  const inside = sampleColumns(
    eye.reflections.filled,
    raysAcross(pupil.contour, 24, 0.3, 0.85),
    6,
  ).values;
  return {
    pupilEdge: pupil.support,
    limbusEdge: limbus.support,
    pupilContrast: contrast * greysPerLevel,
    pupilMottling: (quantile(inside, 0.7) - quantile(inside, 0.2)) / Math.max(contrast, 1),
    usableArea,
    irisRadius: limbus.contour.radius,
    dilation,
    gaze: (Math.acos((1 - ovalness) / (1 + ovalness)) * 360) / TURN,
    defocus: defocus(image, eye),
    irisGrey: Math.max(quantile(greys, 0.5), quantile(nearPupil, 0.5)),
    irisMottling:
      (quantile(greys, 0.75) - quantile(greys, 0.25)) / Math.max(contrast * greysPerLevel, 1),
    texture: depth * greysPerLevel,
  };
}
