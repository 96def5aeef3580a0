import type { Quality, RetakeReason } from '../../../shared/capture.ts';
import type { Measures } from './measures.ts';
import { clamp, type Plane, roughQuantile } from './plane.ts';

const MIN_GREY_RANGE = 6;
const BRIGHTNESS = { least: 14, most: 245 };
const MAX_SATURATED = 0.55;
const MAX_GRAIN = 3.6;
/** With no outline to vouch for a finger, the skin must look more like one. */
const WITHOUT_OUTLINE = {
  maxGrain: 3,
  maxCoarseGrain: 2.7,
  minUsable: 0.83,
  maxContinuity: 0.72,
  maxSmoothness: 0.72,
  minGrain: 1.38,
};
/** Lines both this short and this fine are the camera's noise. */
const SPECKLE = { continuity: 0.24, smoothness: 0.34 };
/** Cropped regions often come with their contrast stretched. */
const MAX_DARK_SPOT = { framed: 6.5, cropped: 14 };
/** A finger's edges far outweigh its skin, or run its whole length. Eyelids do neither. */
const SURE_EDGE = { stronger: 100, weaker: 60, clarity: 0.8 };
/** A lone edge weaker than this is a bold vein. */
const LEAST_EDGE = 12;
/** An outline this clear, or with one edge this strong, places the finger. */
const PLAIN_EDGE = { clarity: 0.65, stronger: 45 };
const MIN_VISIBLE = { whole: 0.6, broken: 0.72 };
/** Light that passes beside a finger spills over its edge, even in focus. */
const MIN_EDGE_SHARPNESS = { dark: 0.52, backlit: 0.34 };
/** A bright rim makes a blurred edge look sharper than it is, but not steeper. */
const SOFT_EDGE = { sharpness: 0.65, grain: 1.45, dark: 30, backlit: 18 };
/** Smooth skin is blur, unless the edges are as strong as this. */
const MAX_SMOOTHNESS = 0.78;
const FOCUSED_EDGE = 50;
const MAX_CONTINUITY = 0.78;
/** Below this, what passes for lines is the camera's noise. */
const MIN_SMOOTHNESS = 0.24;
/** An empty slot between two lit walls looks like a backlit finger, so that must show more. */
const MIN_WANDER = { dark: 0.58, backlit: 0.7 };
const MIN_TEXTURE = 0.65;
const VEIN_CONTRAST = { none: 0.9, least: 1.8, ample: 8 };

export function isBlank({ values }: Plane): boolean {
  return roughQuantile(values, 0.99) - roughQuantile(values, 0.01) < MIN_GREY_RANGE;
}

/** Whether there is anything to describe. Far more lenient than the gate. */
export function mayShowFinger(measures: Measures): boolean {
  const { edges, cropped } = measures;
  return hasPattern(measures) && (edges === 2 || cropped > 0 || !hasPupil(measures));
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
  const { edges, backlit, brightness, saturated } = measures;
  // Bad exposure wipes out the pattern too, and is the better advice.
  if (edges === 2 && !backlit && brightness < BRIGHTNESS.least) return 'finger-too-dark';
  if (brightness > BRIGHTNESS.most) return 'finger-too-bright';
  if (!hasPattern(measures) || hasPupil(measures) || isUnlikeSkin(measures)) return 'finger-absent';
  if (brightness < BRIGHTNESS.least) return 'finger-too-dark';
  if (saturated > MAX_SATURATED) return 'finger-too-bright';
  if (isBlurred(measures)) return 'finger-blurred';
  if (isMisplaced(measures)) return 'finger-position';
  return isFaint(measures) ? 'finger-veins-faint' : null;
}

/** An empty sensor's straight bars and even glow are the same in every capture. */
function hasPattern({ edges, backlit, veinContrast, grain, wander }: Measures): boolean {
  const isLitShape = edges === 2 && !backlit;
  return (
    veinContrast > VEIN_CONTRAST.none &&
    grain < MAX_GRAIN &&
    (isLitShape || wander > MIN_WANDER.dark)
  );
}

function fillsFrame({ edges, strongerEdge }: Measures): boolean {
  return edges < 2 && strongerEdge < LEAST_EDGE;
}

function hasSureOutline({ strongerEdge, weakerEdge, edgeClarity }: Measures): boolean {
  return (
    strongerEdge > SURE_EDGE.stronger ||
    weakerEdge > SURE_EDGE.weaker ||
    edgeClarity > SURE_EDGE.clarity
  );
}

function hasPupil(measures: Measures): boolean {
  const limit = MAX_DARK_SPOT[measures.cropped ? 'cropped' : 'framed'];
  return measures.darkSpot > limit && !hasSureOutline(measures);
}

/** Blotchy noise, or lashes and glints. */
function isUnlikeSkin(measures: Measures): boolean {
  const { edges, grain, coarseGrain, continuity, smoothness, usable } = measures;
  if (edges === 2 || hasSureOutline(measures)) return false;
  return (
    grain > WITHOUT_OUTLINE.maxGrain ||
    coarseGrain > WITHOUT_OUTLINE.maxCoarseGrain ||
    (continuity < SPECKLE.continuity && smoothness < SPECKLE.smoothness) ||
    (fillsFrame(measures) && usable < WITHOUT_OUTLINE.minUsable)
  );
}

function isBlurred(measures: Measures): boolean {
  const { strongerEdge, edgeSharpness, smoothness, grain, continuity } = measures;
  if (fillsFrame(measures)) {
    const { maxSmoothness, minGrain, maxContinuity } = WITHOUT_OUTLINE;
    return smoothness > maxSmoothness || grain < minGrain || continuity > maxContinuity;
  }
  const background = measures.backlit ? 'backlit' : 'dark';
  const looksSoft = edgeSharpness < SOFT_EDGE.sharpness || grain < SOFT_EDGE.grain;
  return (
    continuity > MAX_CONTINUITY ||
    edgeSharpness < MIN_EDGE_SHARPNESS[background] ||
    (looksSoft && strongerEdge < SOFT_EDGE[background]) ||
    (smoothness > MAX_SMOOTHNESS && strongerEdge < FOCUSED_EDGE)
  );
}

/** A finger may fill the frame, or touch one side of it if its other edge is plain. */
function isMisplaced(measures: Measures): boolean {
  const { edges, cropped, visible, edgeClarity, strongerEdge } = measures;
  const isWhole = edges === 2 && hasSureOutline(measures);
  if (visible < MIN_VISIBLE[isWhole ? 'whole' : 'broken']) return true;
  if (cropped || fillsFrame(measures)) return false;
  return edgeClarity < PLAIN_EDGE.clarity && strongerEdge < PLAIN_EDGE.stronger;
}

function isFaint({ backlit, veinContrast, texture, wander, smoothness }: Measures): boolean {
  return (
    veinContrast < VEIN_CONTRAST.least ||
    texture < MIN_TEXTURE ||
    wander < MIN_WANDER[backlit ? 'backlit' : 'dark'] ||
    smoothness < MIN_SMOOTHNESS
  );
}
