import { z } from 'zod';
import { SITES } from './sites.ts';

const whole = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);

export const policySchema = z.strictObject({
  /** The sites that a guided enrollment takes, or records an exception for. */
  enrollSites: z.array(z.enum(SITES)).min(1).max(SITES.length),
  samplesPerSite: whole(1, 3),
  /** How many sites a verification fuses, of those that the person has. */
  verifySites: whole(1, 4),
  /** For three tries together. */
  falseMatchRate: z.number().min(1e-9).max(1e-4),
  idleLockMinutes: whole(1, 120),
  /** Counted from the latest consent, or from the end of validity if that is later. */
  retentionDays: whole(1, 36_500),
  backupReminderDays: whole(1, 365),
  stationImageFiles: z.boolean(),
  stationMaxAgeDays: whole(1, 365),
  /** What a person gives at a station besides an eye or finger. */
  stationAsksFor: z.enum(['nothing', 'id', 'card']),
  stationAttended: z.boolean(),
});
export type Policy = z.infer<typeof policySchema>;

export const DEFAULT_POLICY: Policy = {
  enrollSites: ['left-eye', 'right-eye'],
  samplesPerSite: 3,
  verifySites: 1,
  falseMatchRate: 1e-4,
  idleLockMinutes: 10,
  retentionDays: 1825,
  backupReminderDays: 7,
  stationImageFiles: false,
  stationMaxAgeDays: 30,
  stationAsksFor: 'nothing',
  stationAttended: true,
};
