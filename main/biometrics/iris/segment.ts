import type { GreyImage } from '../../../shared/capture.ts';
import { type Eyelids, findEyelids } from './eyelids.ts';
import { withoutDetail } from './grey-filters.ts';
import { type Limbus, locateLimbus, traceLimbus } from './limbus.ts';
import { findPupil, type Pupil } from './pupil.ts';
import { findReflections, type Reflections } from './reflections.ts';

/** Lashes, crypts and glints up to twice this many pixels wide must not draw the outer contours. */
const DETAIL = 3;

/** The parts of an eye, in the pixels of its image. */
export interface Eye {
  pupil: Pupil;
  limbus: Limbus;
  eyelids: Eyelids;
  reflections: Reflections;
}

export function segment(image: GreyImage): Eye | null {
  const reflections = findReflections(image);
  const pupil = findPupil(image, reflections);
  if (!pupil) return null;
  const smooth = withoutDetail(image, DETAIL);
  const located = locateLimbus(smooth, pupil.contour);
  const eyelids = findEyelids(smooth, pupil.contour, located);
  return {
    pupil,
    limbus: traceLimbus(smooth, located, pupil.contour, eyelids),
    eyelids,
    reflections,
  };
}
