import { z } from 'zod';
import type { AuditReport, LogLine, TemplateRecord } from '../audit.ts';
import { LIMITS } from '../limits.ts';
import { LANGUAGES } from '../messages/catalogue.ts';
import { OVERSEERS } from '../roles.ts';
import { MODALITIES } from '../sites.ts';
import { type Calls, returns } from './call.ts';
import { date, name, path, personId } from './fields.ts';

export const REPORT_FORMATS = ['pdf', 'html', 'json', 'csv'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const language = z.enum(LANGUAGES).default('en');
const limit = z.int().min(1).max(LIMITS.auditPage).default(50);
const slot = z.int();
const reads = { roles: OVERSEERS, concurrent: true } as const;

/** None of these writes to the registry or needs a secret of the key ring. */
export const auditCalls = {
  /** It takes a turn, so that nothing changes under it. */
  'audit.run': {
    roles: OVERSEERS,
    input: z
      .strictObject({
        /** An earlier report's checkpoint, or in `file` that report. */
        checkpoint: z.string().max(LIMITS.nameLength).optional(),
        file: path.optional(),
        language,
      })
      .prefault({}),
    output: returns<AuditReport>(),
  },
  /** Writes the last audit's report. Left out, the format is the file's extension. */
  'audit.saveReport': {
    ...reads,
    input: z.strictObject({ file: path, format: z.enum(REPORT_FORMATS).optional(), language }),
    output: returns(),
  },
  /** By key, then person. `next` is the `after` of the following page. */
  'audit.templates': {
    ...reads,
    input: z.strictObject({
      person: personId.optional(),
      modality: z.enum(MODALITIES).optional(),
      /** A group's name, or the start of a key's id. */
      key: name.optional(),
      after: slot.optional(),
      limit,
    }),
    output: returns<{ templates: TemplateRecord[]; next: number | null }>(),
  },
  /** With the entries that made, used or destroyed a template in its place, newest first. */
  'audit.template': {
    ...reads,
    input: z.strictObject({ slot }),
    output: returns<{ template: TemplateRecord; history: LogLine[] }>(),
  },
  /** Newest first. `next` is the `after` of the following page. */
  'audit.log': {
    ...reads,
    input: z.strictObject({
      /** An ID, or the UUID of someone erased. */
      person: personId.optional(),
      operator: name.optional(),
      action: name.optional(),
      /** Calendar dates, both included. */
      from: date.optional(),
      until: date.optional(),
      after: z.int().optional(),
      limit,
    }),
    output: returns<{ entries: LogLine[]; next: number | null }>(),
  },
} as const satisfies Calls;
