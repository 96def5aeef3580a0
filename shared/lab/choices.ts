import type { Modality } from '../sites.ts';

/** The product's own comes first. `plain` is no protection at all. */
export const SCHEME_NAMES = {
  iris: ['padded-ifo', 'ifo', 'bloom-ifo', 'bloom', 'plain'],
  vein: ['block-grp-dhi', 'grp-dhi', 'grp-iom', 'urp-iom', 'plain'],
} as const satisfies Record<Modality, readonly string[]>;
export type SchemeName = (typeof SCHEME_NAMES)[Modality][number];
