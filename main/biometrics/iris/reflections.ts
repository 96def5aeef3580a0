import type { GreyImage } from '../../../shared/capture.ts';
import { spreadInPlace } from './grey-filters.ts';
import { loadImage, readImage, roomFor, withKernel } from './iris-kernel.ts';

/** A reflection is narrower than twice this share of the image's mean side, and has a halo. */
const REACH = 0.02;
const HALO = 0.006;
/** Dark specks up to twice this many pixels wide are no ground. */
const CRYPT = 1;
/** It is brighter than the first grey, on ground darker than the second. */
const GLINT = 205;
const GROUND = 110;

/** The lamps' reflections in the pupil and on its rim. */
export interface Reflections {
  /** 255 on a reflection or its halo, otherwise 0. */
  mask: GreyImage;
  /** The image with every narrow bright thing taken out. */
  ground: GreyImage;
  /** The image with only the reflections painted over. */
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
    // Without this, the crypts of a bright iris would pass for dark ground.
    spreadInPlace(kernel, ground, image, CRYPT, 'bright', 'dark');
    spreadInPlace(kernel, ground, image, reach, 'dark');
    const darkest = loadImage(kernel, readImage(kernel, ground, image));
    spreadInPlace(kernel, ground, image, reach, 'bright');
    kernel.exports.markGlints(filled, ground, count, GLINT, GROUND, mask);
    spreadInPlace(kernel, mask, image, Math.max(2, Math.round(HALO * side)), 'bright');
    kernel.exports.paint(filled, darkest, mask, count);
    return {
      mask: readImage(kernel, mask, image),
      ground: readImage(kernel, ground, image),
      filled: readImage(kernel, filled, image),
    };
  });
}
