// The papers' own estimates, in bits of work. They take every entry to be independent.
import { VeilmarkError } from '../../../shared/errors.ts';
import { CODE_COLUMNS, CODE_ROWS } from '../../biometrics/iris/iris-code.ts';
import type { Experiment } from '../lab.ts';
import { createScheme } from '../schemes.ts';
import { binomialTailBits } from '../statistics/distributions.ts';

type Parameters = Readonly<Record<string, number>>;
type Attack =
  | 'singleHash'
  | 'multiHash'
  | 'recordMultiplicity'
  | 'preImage'
  | 'bruteForce'
  | 'falseAccept'
  | 'falseAcceptAnywhere'
  | 'birthday'
  | 'guessFeatures';
type Estimates = Partial<Record<Attack, number>>;

/** The papers' examples: the share of entries that must agree, and a stranger's chance at each. */
const ASSUMED = { iris: { threshold: 0.75, chance: 0.5 }, vein: { threshold: 0.61 } };
/** The thesis's t: a pre-image restores half of the IrisCode. */
const REGENERATED = 0.25;
/** The vein paper guesses each feature to four decimals, within the range that it saw. */
const GUESSES_PER_FEATURE = 2658;

const { log2 } = Math;

/** The thesis's equations 4.6, 4.7 and 4.9. */
function irisEstimates({
  hashCount,
  windowSize,
  productOrder,
  securityThreshold,
}: Parameters): Estimates {
  const mappings = windowSize / (windowSize - securityThreshold); // r
  const restoring = (share: number): number =>
    log2(CODE_ROWS) + ((CODE_COLUMNS * share) / productOrder) * log2(mappings);
  const revealed = Math.ceil((windowSize * productOrder) / 2 ** productOrder);
  return {
    singleHash: log2(CODE_ROWS * mappings) + CODE_COLUMNS - revealed,
    // With fewer hashes than this, the thesis holds that one template is not enough.
    ...(hashCount >= CODE_COLUMNS / (2 * productOrder) && { multiHash: restoring(0.5) }),
    recordMultiplicity: restoring(0.5),
    preImage: restoring(REGENERATED),
  };
}

/** The vein paper's table 4. */
function veinEstimates({ dimensions }: Parameters): Estimates {
  const bits = dimensions * log2(GUESSES_PER_FEATURE);
  return { guessFeatures: bits, recordMultiplicity: bits };
}

/** The vein paper's section 5.2, and the thesis's equation 4.11, for one row of entries. */
function guessingEstimates(
  hashCount: number,
  values: number,
  threshold: number,
  chance: number,
): Estimates {
  const needed = Math.ceil(threshold * hashCount);
  return {
    bruteForce: hashCount * log2(values),
    falseAccept: needed * log2(values),
    falseAcceptAnywhere: chance === 1 ? 0 : binomialTailBits(hashCount, chance, needed),
    birthday: (needed / 2) * log2((values * Math.PI) / 2),
  };
}

export const attacks: Experiment = (lab, { name, parameters: chosen = {} }) => {
  const { threshold = ASSUMED[lab.modality].threshold, chance: chosenChance, ...shape } = chosen;
  const { parameters } = createScheme(lab.modality, { name, parameters: shape });
  const { hashCount, directionCount, windowSize, securityThreshold = 0 } = parameters;
  if (!hashCount || name === 'bloom-ifo')
    throw new VeilmarkError('not-for-scheme', { scheme: name });
  for (const [field, share] of Object.entries({ threshold, chance: chosenChance ?? 1 })) {
    if (share <= 0 || share > 1)
      throw new VeilmarkError('invalid-input', { field, detail: '0 < x ≤ 1' });
  }

  const values = directionCount ?? windowSize - securityThreshold;
  const chance = chosenChance ?? (lab.modality === 'iris' ? ASSUMED.iris.chance : 1 / values);
  const figures = {
    ...(lab.modality === 'iris' ? irisEstimates : veinEstimates)(parameters),
    ...guessingEstimates(hashCount, values, threshold, chance),
  };
  const rows = Object.entries(figures).map(([attack, bits]) => [
    lab.say(`attack.${attack as Attack}`),
    bits,
  ]);
  const caption = Object.entries({ ...parameters, threshold, chance })
    .map((setting) => setting.join('='))
    .join(', ');
  const columns = [
    { heading: lab.say('attack') },
    { heading: lab.say('bits'), unit: 'count' as const },
  ];
  return {
    summary: lab.say('attacks.summary'),
    figures,
    tables: [{ caption, columns, rows }],
    charts: [],
  };
};
