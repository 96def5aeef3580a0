import type { GreyImage } from '../../../shared/capture.ts';
import { type Eyelids, findEyelids } from './eyelids.ts';
import { withoutDarkLines } from './grey-filters.ts';
import { type Limbus, locateLimbus, traceLimbus } from './limbus.ts';
import { findPupil, type Pupil } from './pupil.ts';
import { findReflections, type Reflections } from './reflections.ts';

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
  const lashless = withoutDarkLines(reflections.filled, 2);
  const located = locateLimbus(lashless, pupil.contour);
  const eyelids = findEyelids(lashless, pupil.contour, located);
  return { pupil, limbus: traceLimbus(lashless, located, eyelids), eyelids, reflections };
}
