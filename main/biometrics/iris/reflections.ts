import type { GreyImage } from '../../../shared/capture.ts';
import { spread, withoutBrightSpots } from './grey-filters.ts';

/** A reflection is narrower than twice this share of the image's mean side, and has a halo. */
const REACH = 0.02;
const HALO = 0.006;
/** It rises this share of the way from its surroundings to white, and at least this many greys. */
const RISE = 0.8;
const LEAST_RISE = 30;

export interface Reflections {
  /** 255 on a reflection or its halo, otherwise 0. */
  mask: GreyImage;
  /** The image with each reflection painted in the tone around it. */
  filled: GreyImage;
}

export function findReflections(image: GreyImage): Reflections {
  const { pixels } = image;
  const side = Math.sqrt(pixels.length);
  const around = withoutBrightSpots(image, Math.ceil(REACH * side)).pixels;
  const cores = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const rise = pixels[at] - around[at];
    if (rise > LEAST_RISE && rise > RISE * (255 - around[at])) cores[at] = 255;
  }
  const mask = spread({ ...image, pixels: cores }, Math.max(2, Math.round(HALO * side)), 'bright');
  const filled = pixels.slice();
  for (let at = 0; at < pixels.length; at++) if (mask.pixels[at]) filled[at] = around[at];
  return { mask, filled: { ...image, pixels: filled } };
}
