import { z } from 'zod';
import { EXPERIMENT_NAMES, SYNTHETIC_SUBJECTS } from '../lab/choices.ts';
import type { LabReport } from '../lab/report.ts';
import { LIMITS } from '../limits.ts';
import { LANGUAGES } from '../messages/catalogue.ts';
import { MODALITIES } from '../sites.ts';
import { type Calls, returns } from './call.ts';
import { name, path } from './fields.ts';

const labRequest = z.strictObject({
  experiment: z.enum(EXPERIMENT_NAMES),
  modality: z.enum(MODALITIES),
  /** Left out, the lab draws this many synthetic eyes or fingers. */
  folder: path.optional(),
  subjects: z
    .int()
    .min(SYNTHETIC_SUBJECTS.least)
    .max(SYNTHETIC_SUBJECTS.most)
    .default(SYNTHETIC_SUBJECTS.usual),
  scheme: name.optional(),
  parameters: z.record(name, z.number()).default({}),
  /** How many samples go into each template, in the experiments that take several. */
  enrollSamples: z.int().min(1).max(LIMITS.samplesPerSite).default(1),
  seed: name.default('1'),
  language: z.enum(LANGUAGES).default('en'),
});
export type LabRequest = z.output<typeof labRequest>;

const overseers = { roles: ['administrator', 'auditor'], concurrent: true } as const;

export const labCalls = {
  /** The parameters that can be set for a scheme, with its paper's values. */
  'lab.parameters': {
    ...overseers,
    input: z.strictObject({ modality: z.enum(MODALITIES), scheme: name }),
    output: returns<Record<string, number>>(),
  },
  'lab.run': { ...overseers, input: labRequest, output: returns() },
  'lab.lastReport': {
    ...overseers,
    input: z.strictObject({}),
    output: returns<LabReport | null>(),
  },
  /** Writes the last run's report as HTML. */
  'lab.saveReport': { ...overseers, input: z.strictObject({ file: path }), output: returns() },
} as const satisfies Calls;
