import type { LabRequest } from '../../../shared/contract/lab.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { appliesTo, type ExperimentName, SCHEME_EXPERIMENTS } from '../../../shared/lab/choices.ts';
import type { LabReport } from '../../../shared/lab/report.ts';
import { VEIN_DIMENSIONS } from '../../biometrics/vein/vein-features.ts';
import type { Report } from '../corpus.ts';
import { reportHtml } from '../../../shared/lab/html-report.ts';
import { type Experiment, Lab } from '../lab.ts';
import { createScheme, defaultScheme, type SchemeChoice } from '../schemes.ts';
import { accuracy } from './accuracy.ts';
import { attacks } from './attacks.ts';
import { comparison } from './comparison.ts';
import { features } from './features.ts';
import { independence } from './independence.ts';
import { inversion } from './inversion.ts';
import { parameters } from './parameters.ts';
import { revocability } from './revocability.ts';
import { thresholds } from './thresholds.ts';
import { unlinkability } from './unlinkability.ts';

const RUN = {
  accuracy,
  thresholds,
  comparison,
  parameters,
  features,
  attacks,
  revocability,
  independence,
  unlinkability,
  inversion,
} satisfies Record<string, Experiment>;

type Step = [keyof typeof RUN, SchemeChoice?];

/** Each paper's experiments in its own order, and then the product's scheme beside its own. */
const PAPERS: Record<Exclude<ExperimentName, keyof typeof RUN>, Step[]> = {
  thesis: [
    ['accuracy', { name: 'plain' }],
    ['comparison'],
    ['parameters'],
    ['attacks', { name: 'ifo', parameters: { securityThreshold: 25 } }],
    ['revocability', { name: 'ifo', parameters: { hashCount: 50, maxShift: 0 } }],
    ['independence'],
    ['unlinkability', { name: 'ifo' }],
    ['inversion', { name: 'ifo' }],
    ['inversion', { name: 'ifo', parameters: { hashCount: 50, securityThreshold: 25 } }],
    ['revocability'],
    ['unlinkability'],
    ['inversion'],
  ],
  'vein-paper': [
    ['features'],
    ['parameters'],
    ['comparison'],
    ['attacks', { name: 'grp-dhi', parameters: { dimensions: 462 } }],
    ['unlinkability', { name: 'grp-dhi' }],
    ['revocability', { name: 'grp-dhi' }],
    ['inversion', { name: 'grp-dhi' }],
    ['unlinkability'],
    ['revocability'],
    ['inversion'],
  ],
};

function stepsFor({ experiment, modality, scheme, parameters }: LabRequest): Step[] {
  if (!appliesTo(experiment, modality)) {
    throw new VeilmarkError('not-for-modality', { experiment });
  }
  const choice = { name: scheme ?? defaultScheme(modality).name, parameters };
  if (!SCHEME_EXPERIMENTS.includes(experiment) && (scheme || Object.keys(parameters).length > 0)) {
    throw new VeilmarkError('picks-own-schemes', { experiment });
  }
  // A mistake shows before the images are read. The attack estimates check their own settings.
  if (experiment !== 'attacks') createScheme(modality, choice);
  if (experiment !== 'attacks' && (parameters.dimensions ?? VEIN_DIMENSIONS) !== VEIN_DIMENSIONS) {
    throw new VeilmarkError('invalid-input', {
      field: 'dimensions',
      detail: `= ${VEIN_DIMENSIONS}`,
    });
  }
  return experiment === 'thesis' || experiment === 'vein-paper'
    ? PAPERS[experiment]
    : [[experiment, choice]];
}

function describe({ name, parameters = {} }: SchemeChoice): string {
  return [name, ...Object.entries(parameters).map((setting) => setting.join('='))].join(' ');
}

export async function experiment(
  request: LabRequest,
  progress: Report,
): Promise<{ report: LabReport; html: string }> {
  const steps = stepsFor(request);
  const lab = new Lab(request, progress);
  const sections = await lab.each(steps, async ([name, choice = defaultScheme(lab.modality)]) => {
    const scheme = SCHEME_EXPERIMENTS.includes(name) ? describe(choice) : null;
    const title = [lab.say(`experiment.${name}`), scheme].filter(Boolean).join(': ');
    return { experiment: name, scheme, title, ...(await RUN[name](lab, choice)) };
  });

  const { language, modality, folder, seed } = request;
  const counts = {
    modality,
    seed,
    subjects: lab.sources.length,
    images: lab.sources.flat().length,
  };
  const provenance =
    request.experiment === 'attacks'
      ? lab.say('from-parameters')
      : lab.say(folder ? 'from-folder' : 'from-synthetic', { ...counts, folder: folder ?? '' });
  const report = {
    language,
    title: lab.say(`experiment.${request.experiment}`),
    provenance,
    sections,
  };
  return { report, html: reportHtml(report) };
}
