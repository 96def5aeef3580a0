import type { Modality } from '../../../shared/sites.ts';
import type { IrisCode } from '../../biometrics/iris/iris-code.ts';
import type { Template, Token } from '../../biometrics/types.ts';
import { invertIris } from './iris-inversion.ts';
import { invertVein, recoveredCosine } from './vein-inversion.ts';

/** The schemes that an inversion is written for. */
export const INVERTIBLE = ['padded-ifo', 'ifo', 'block-grp-dhi', 'grp-dhi', 'grp-iom'];

export interface Inversion {
  invert(scheme: unknown, token: Token, template: Template): unknown;
  /** How much of the original a guess holds. */
  recovered(original: unknown, guess: unknown): number;
}

/** The share of the unmasked bits that a guess has right. */
function recoveredBits({ bits, reliability }: IrisCode, guess: IrisCode): number {
  const unmasked = [...bits.keys()].filter((at) => reliability[at] > 0);
  return unmasked.filter((at) => bits[at] === guess.bits[at]).length / unmasked.length;
}

export const INVERSIONS: Record<Modality, Inversion> = {
  iris: { invert: invertIris, recovered: recoveredBits },
  vein: { invert: invertVein, recovered: recoveredCosine },
};
