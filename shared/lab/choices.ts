import { MODALITIES, type Modality } from '../sites.ts';

/** The product's own comes first. `plain` is no protection at all. */
export const SCHEME_NAMES = {
  iris: ['padded-ifo', 'ifo', 'bloom-ifo', 'bloom', 'plain'],
  vein: ['block-grp-dhi', 'grp-dhi', 'grp-iom', 'urp-iom', 'plain'],
} as const satisfies Record<Modality, readonly string[]>;
export type SchemeName = (typeof SCHEME_NAMES)[Modality][number];

/** Each experiment with the modalities it applies to. The first two rerun a whole paper. */
const EXPERIMENTS = {
  thesis: ['iris'],
  'vein-paper': ['vein'],
  accuracy: MODALITIES,
  thresholds: MODALITIES,
  comparison: MODALITIES,
  parameters: MODALITIES,
  features: ['vein'],
  attacks: MODALITIES,
  revocability: MODALITIES,
  independence: ['iris'],
  unlinkability: MODALITIES,
  inversion: MODALITIES,
} satisfies Record<string, readonly Modality[]>;
export type ExperimentName = keyof typeof EXPERIMENTS;
export const EXPERIMENT_NAMES = Object.keys(EXPERIMENTS) as ExperimentName[];

export function appliesTo(experiment: ExperimentName, modality: Modality): boolean {
  return EXPERIMENTS[experiment].some((offered) => offered === modality);
}

/** These run on one chosen scheme. The others pick their own. */
export const SCHEME_EXPERIMENTS: readonly ExperimentName[] = [
  'accuracy',
  'attacks',
  'revocability',
  'unlinkability',
  'inversion',
];

/** These can make each template from several samples. */
export const SEVERAL_SAMPLE_EXPERIMENTS: readonly ExperimentName[] = [
  'thresholds',
  'unlinkability',
];

export const PROTOCOLS = ['all-pairs', 'vein-paper'] as const;

export const SYNTHETIC_SUBJECTS = { least: 4, usual: 40, most: 1000 };
