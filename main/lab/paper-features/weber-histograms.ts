// The vein paper names these steps and gives no parameters, so every constant here is ours.
import type { GreyImage } from '../../../shared/capture.ts';
import { fingerRegion } from '../../biometrics/vein/pipeline.ts';
import { createPlane, filter, gaussian, type Plane } from '../../biometrics/vein/plane.ts';
import { workspace } from '../../biometrics/vein/workspace.ts';

const DENOISING_SIGMA = 1;
const ORIENTATIONS = 6;
const GABOR_SIGMA = 4;
const GABOR_WAVELENGTH = 14;
const EXCITATION_GAIN = 4;
const EXCITATION_BINS = 4;
const CELLS_ALONG = 8;
const CELLS_ACROSS = 4;
const CELL_BINS = EXCITATION_BINS * ORIENTATIONS;

/** Counts by cell, excitation and orientation: for the strongest orientation, and for the next. */
export type WeberHistograms = [Float32Array, Float32Array];

const SOBEL_DIFFERENCE = Float32Array.of(-1, 0, 1);
const SOBEL_SMOOTHING = Float32Array.of(1, 2, 1);
const THREE_WIDE = Float32Array.of(1, 1, 1);

/**
 * Weber's differential excitation, from the Sobel gradient over the brightness. Its sign tells a
 * pixel darker than its neighbours from a brighter one on an equal slope.
 */
function excitationBins(image: Plane): Uint8Array {
  const along = filter(image, SOBEL_DIFFERENCE, SOBEL_SMOOTHING).values;
  const across = filter(image, SOBEL_SMOOTHING, SOBEL_DIFFERENCE).values;
  const neighbourhood = filter(image, THREE_WIDE, THREE_WIDE).values;
  return new Uint8Array(image.values.length).map((_, at) => {
    const brightness = image.values[at];
    const gradient = Math.sqrt(along[at] ** 2 + across[at] ** 2);
    const signed = Math.sign(neighbourhood[at] - 9 * brightness) * gradient;
    const excitation = Math.atan((EXCITATION_GAIN * signed) / (brightness + 1));
    return Math.floor((excitation / Math.PI + 0.5) * EXCITATION_BINS);
  });
}

/** An even Gabor filter that ignores brightness, as the sum of separable ones. Veins are negative. */
function gaborResponse(image: Plane, blurred: Plane, angle: number): Float32Array {
  const envelope = gaussian(GABOR_SIGMA);
  const taps = (wave: (phase: number) => number, share: number): Float32Array =>
    envelope.map((tap, at) => {
      const offset = at - (envelope.length - 1) / 2;
      return tap * wave((2 * Math.PI * share * offset) / GABOR_WAVELENGTH);
    });
  const [along, across] = [Math.sin(angle), Math.cos(angle)];
  const cosines = [taps(Math.cos, along), taps(Math.cos, across)];
  const [gainAlong, gainAcross] = cosines.map((each) => each.reduce((sum, tap) => sum + tap));
  const even = filter(image, cosines[0], cosines[1]).values;
  const odd = filter(image, taps(Math.sin, along), taps(Math.sin, across)).values;
  return even.map((value, at) => value - odd[at] - gainAlong * gainAcross * blurred.values[at]);
}

function countJointly(image: Plane): WeberHistograms {
  const { width, height } = image;
  const excitation = excitationBins(image);
  const blurred = filter(image, gaussian(GABOR_SIGMA), gaussian(GABOR_SIGMA));
  const responses = Array.from({ length: ORIENTATIONS }, (_, orientation) =>
    gaborResponse(image, blurred, (Math.PI * orientation) / ORIENTATIONS),
  );
  const strongest = (at: number, except: number): number => {
    let best = except === 0 ? 1 : 0;
    for (let other = best + 1; other < ORIENTATIONS; other++) {
      if (other !== except && responses[other][at] < responses[best][at]) best = other;
    }
    return best;
  };

  const first = new Float32Array(CELLS_ALONG * CELLS_ACROSS * CELL_BINS);
  const second = first.slice();
  for (let at = 0; at < width * height; at++) {
    const cellRow = Math.floor((Math.floor(at / width) * CELLS_ACROSS) / height);
    const cell = cellRow * CELLS_ALONG + Math.floor(((at % width) * CELLS_ALONG) / width);
    const bins = cell * CELL_BINS + excitation[at] * ORIENTATIONS;
    const orientation = strongest(at, -1);
    first[bins + orientation]++;
    second[bins + strongest(at, orientation)]++;
  }
  // The square root evens out the counts' variances.
  return [first.map(Math.sqrt), second.map(Math.sqrt)];
}

/** The paper's description of a capture, before anything is fitted; null without a finger. */
export function weberHistograms(capture: GreyImage): WeberHistograms | null {
  const region = fingerRegion(capture);
  if (!region) return null;
  return workspace().scoped(() => {
    const image = createPlane(region.width, region.height);
    image.values.set(region.pixels);
    return countJointly(filter(image, gaussian(DENOISING_SIGMA), gaussian(DENOISING_SIGMA)));
  });
}
