import type { InputOf } from '../../shared/contract/index.ts';
import type { PersonSummary } from '../../shared/people.ts';
import type { Policy } from '../../shared/policy.ts';
import type { Site } from '../../shared/sites.ts';

export type ConsentGiven = InputOf<'enroll.submit'>['consent'];
export type Exceptions = Partial<Record<Site, string>>;

/** The answer to "who?". */
export interface Applicant {
  id: string;
  name: string;
  /** Their record, if the registry already has one. */
  known: PersonSummary | null;
}

/** The policy's sites for which they have neither a capture nor an exception yet. */
export function requiredSites({ known }: Applicant, policy: Policy): Site[] {
  return policy.enrollSites.filter((site) => !known?.sites.some((record) => record.site === site));
}
