import type { Quality, RetakeReason } from '../../../shared/capture.ts';
import type { Measures } from './measures.ts';
import { clamp, type Plane, roughQuantile } from './plane.ts';

const MIN_GREY_RANGE = 6;
const BRIGHTNESS = { least: 14, most: 245 };
const MAX_SATURATED = 0.55;
/** With no edge to vouch for a finger, less grain is taken for noise. */
const MAX_GRAIN = { edged: 3.8, edgeless: 2.55 };
/** Cropped regions often come with their contrast stretched. */
const MAX_DARK_SPOT = { framed: 6.5, cropped: 16 };
/** A finger's edges outweigh all that lies between them, or run its whole length. Eyelids do not. */
const SURE_DOMINANCE = 9;
const SURE_CLARITY = 0.8;
const WHOLE_CLARITY = 0.7;
const MIN_VISIBLE = { whole: 0.6, broken: 0.72 };
/** Light that passes beside a finger spills over its edge, even in focus. */
const MIN_EDGE_SHARPNESS = { dark: 0.52, backlit: 0.34 };
/** Smooth skin is blur, unless the edges are as dominant as this. */
const MAX_SMOOTHNESS = 0.78;
const FOCUSED_DOMINANCE = 15;
/** Below this, what passes for lines is the camera's noise. */
const MIN_SMOOTHNESS = 0.24;
const VEIN_CONTRAST = { none: 0.9, least: 1.8, ample: 8 };

export function isBlank({ values }: Plane): boolean {
  return roughQuantile(values, 0.99) - roughQuantile(values, 0.01) < MIN_GREY_RANGE;
}

/** Whether there is anything to describe. Far more lenient than the gate. */
export function mayShowFinger(measures: Measures): boolean {
  const { edges, cropped } = measures;
  return hasPattern(measures) && (edges === 2 || cropped > 0 || !isSomethingElse(measures));
}

/** A refused sample scores below a quarter, and any other above it. */
export function assess(measures: Measures): Quality {
  const retake = firstFault(measures);
  const { veinContrast, visible, saturated } = measures;
  const merit =
    Math.sqrt(clamp(veinContrast / VEIN_CONTRAST.ample, 0, 1)) * visible * (1 - saturated);
  const score = retake === 'finger-absent' ? 0 : retake ? 0.2 * merit : 0.3 + 0.7 * merit;
  return { score, retake, measures };
}

function firstFault(measures: Measures): RetakeReason | null {
  const { edges, brightness, saturated, veinContrast, smoothness } = measures;
  // Bad exposure wipes out the pattern too, and is the better advice.
  if (edges === 2 && brightness < BRIGHTNESS.least) return 'finger-too-dark';
  if (brightness > BRIGHTNESS.most) return 'finger-too-bright';
  if (!hasPattern(measures) || isSomethingElse(measures)) return 'finger-absent';
  if (brightness < BRIGHTNESS.least) return 'finger-too-dark';
  if (saturated > MAX_SATURATED) return 'finger-too-bright';
  if (isBlurred(measures)) return 'finger-blurred';
  if (isMisplaced(measures)) return 'finger-position';
  if (veinContrast < VEIN_CONTRAST.least || smoothness < MIN_SMOOTHNESS)
    return 'finger-veins-faint';
  return null;
}

function hasPattern({ veinContrast, grain }: Measures): boolean {
  return veinContrast > VEIN_CONTRAST.none && grain < MAX_GRAIN.edged;
}

/** Coarse noise, or an eye. */
function isSomethingElse({
  edges,
  cropped,
  grain,
  darkSpot,
  edgeDominance,
  edgeClarity,
}: Measures): boolean {
  if (edges === 0 && grain > MAX_GRAIN.edgeless) return true;
  if (edgeDominance > SURE_DOMINANCE || edgeClarity > SURE_CLARITY) return false;
  return darkSpot > MAX_DARK_SPOT[cropped ? 'cropped' : 'framed'];
}

function isBlurred({
  edges,
  edgeSharpness,
  backlit,
  smoothness,
  edgeDominance,
}: Measures): boolean {
  if (edges === 2 && edgeSharpness < MIN_EDGE_SHARPNESS[backlit ? 'backlit' : 'dark']) return true;
  return smoothness > MAX_SMOOTHNESS && edgeDominance < FOCUSED_DOMINANCE;
}

/** A finger often touches the side of the frame, so one edge may be broken if the other is plain. */
function isMisplaced({ visible, cropped, edgeClarity, edgeDominance }: Measures): boolean {
  if (cropped || edgeClarity > WHOLE_CLARITY) return visible < MIN_VISIBLE.whole;
  return visible < MIN_VISIBLE.broken || edgeDominance < SURE_DOMINANCE;
}
