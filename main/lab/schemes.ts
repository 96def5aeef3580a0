import { VeilmarkError } from '../../shared/errors.ts';
import { SCHEME_NAMES, type SchemeName } from '../../shared/lab/choices.ts';
import type { Modality } from '../../shared/sites.ts';
import { CURRENT } from '../biometrics/modalities.ts';
import { grpDhi } from '../biometrics/protection/dhi/grp-dhi.ts';
import { grpIom, publishedGrpDhi, urpIom } from '../biometrics/protection/dhi/paper-schemes.ts';
import { bloom, bloomIfo } from '../biometrics/protection/ifo/bloom.ts';
import { paddedIfo } from '../biometrics/protection/ifo/padded-ifo.ts';
import { publishedIfo } from '../biometrics/protection/ifo/published-ifo.ts';
import type { Hasher, Scheme } from '../biometrics/types.ts';

export interface SchemeChoice {
  name: string;
  /** Those left out are as the scheme's paper has them. */
  parameters?: Record<string, number>;
}

export interface LabScheme extends Scheme<unknown> {
  /** The rows of numbers that anyone can read from a template, without its token. */
  entries?(template: Uint8Array): Uint16Array[];
}

/** No protection: the features stand in for both the template and the probe's hashes. */
function plain(modality: Modality): LabScheme {
  const hasher: Hasher<unknown> = {
    bytes: 0,
    // Every thread gets every reference, and a finger's poses are most of its features.
    protect: (features) => ({ ...(features as object), poses: [] }) as never,
    probe: (features) => features as never,
    compare: (probe, references) => CURRENT[modality].pipeline.comparePlain(probe, references),
    wipe: () => undefined,
  };
  return {
    name: 'plain',
    parameters: {},
    templateBytes: 0,
    expand: () => hasher,
    examine: () => 'sound',
  };
}

const FACTORIES: Record<SchemeName, (parameters: object, modality: Modality) => LabScheme> = {
  'padded-ifo': () => paddedIfo,
  ifo: publishedIfo,
  'bloom-ifo': bloomIfo,
  bloom,
  'block-grp-dhi': () => grpDhi,
  'grp-dhi': publishedGrpDhi,
  'grp-iom': grpIom,
  'urp-iom': urpIom,
  plain: (_, modality) => plain(modality),
};

export function defaultScheme(modality: Modality): SchemeChoice {
  return { name: CURRENT[modality].scheme.name };
}

function factoryOf(modality: Modality, name: string): (parameters: object) => LabScheme {
  const known = SCHEME_NAMES[modality].find((candidate) => candidate === name);
  if (known) return (parameters) => FACTORIES[known](parameters, modality);
  throw new VeilmarkError('unknown-scheme', { name, known: SCHEME_NAMES[modality].join(', ') });
}

/** With their usual values. The product's own schemes are stored formats, and have none. */
export function adjustableParameters(modality: Modality, name: string): Record<string, number> {
  return name === defaultScheme(modality).name ? {} : factoryOf(modality, name)({}).parameters;
}

export function createScheme(
  modality: Modality,
  { name, parameters = {} }: SchemeChoice,
): LabScheme {
  const adjustable = Object.keys(adjustableParameters(modality, name));
  const unknown = Object.keys(parameters).find((parameter) => !adjustable.includes(parameter));
  if (unknown !== undefined) {
    const choices = adjustable.join(', ') || 'none';
    throw new VeilmarkError('unknown-parameter', { scheme: name, name: unknown, choices });
  }
  try {
    return factoryOf(modality, name)(parameters);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new VeilmarkError('invalid-input', { field: name, detail: error.message });
  }
}
