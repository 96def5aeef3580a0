import type { GreyImage } from '../../../shared/capture.ts';
import { spreadInPlace } from './grey-filters.ts';
import { loadImage, readImage, roomFor, withKernel } from './iris-kernel.ts';

/** A reflection is narrower than twice this share of the image's mean side, and has a halo. */
const REACH = 0.02;
const HALO = 0.006;
const LEAST_HALO = 3;
/** Dark specks up to twice this share of that side wide are no ground. */
const CRYPT = 0.003;
/** It is brighter than this grey, and than twice its ground by this many. */
const GLINT = 175;
const RISE = 30;

/** The reflections of the camera's lamps. */
export interface Reflections {
  /** 255 on a reflection or its halo, otherwise 0. */
  mask: GreyImage;
  /** The image with every narrow bright thing taken out. */
  ground: GreyImage;
  /** The image with only the reflections painted over, in the darkest grey near each. */
  filled: GreyImage;
}

export function findReflections(image: GreyImage): Reflections {
  const count = image.pixels.length;
  const side = Math.sqrt(count);
  const reach = Math.ceil(REACH * side);
  return withKernel((kernel) => {
    const [filled, ground, mask] = [
      loadImage(kernel, image),
      loadImage(kernel, image),
      roomFor(kernel, count),
    ];
    // Without this, the crypts of a bright iris would make its ridges pass for reflections.
    spreadInPlace(kernel, ground, image, Math.max(1, Math.round(CRYPT * side)), 'bright', 'dark');
    spreadInPlace(kernel, ground, image, reach, 'dark');
    const darkest = loadImage(kernel, readImage(kernel, ground, image));
    spreadInPlace(kernel, ground, image, reach, 'bright');
    kernel.exports.markGlints(filled, ground, count, GLINT, RISE, mask);
    spreadInPlace(kernel, mask, image, Math.max(LEAST_HALO, Math.round(HALO * side)), 'bright');
    kernel.exports.paint(filled, darkest, mask, count);
    return {
      mask: readImage(kernel, mask, image),
      ground: readImage(kernel, ground, image),
      filled: readImage(kernel, filled, image),
    };
  });
}
