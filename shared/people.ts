import type { CodeOf } from './messages/index.ts';
import type { Site } from './sites.ts';

/** `registered` is on the roster with nothing captured yet. */
export const PERSON_STATUSES = ['registered', 'enrolled', 'suspended', 'revoked'] as const;
export type PersonStatus = (typeof PERSON_STATUSES)[number];

export type CardState = 'none' | 'issued' | 'cancelled';

export interface SiteRecord {
  site: Site;
  /** Why the site could not be captured, or null if it was. */
  exception: string | null;
  at: number;
}

export interface PersonSummary {
  /** The ID that people type or scan. */
  id: string;
  name: string;
  status: PersonStatus;
  sites: SiteRecord[];
  /** Calendar dates, both included. */
  validFrom: string | null;
  validUntil: string | null;
  /** The station groups they are sent to. Null is all of them. */
  groups: string[] | null;
  card: CardState;
  /** Too many failures in a row: an administrator must step in. */
  blocked: boolean;
}

export interface Consent {
  wordingVersion: number;
  givenBy: 'person' | 'guardian';
  guardian: string | null;
  at: number;
}

export type LogAction = CodeOf<'action'>;

export interface HistoryEntry {
  number: number;
  at: number;
  action: LogAction;
  operator: string;
  reason: string | null;
  sites: Site[];
}

export interface PersonPage extends PersonSummary {
  issue: number;
  failures: number;
  consents: Consent[];
  /** Groups whose stations cannot verify them until they pass a desk verification. */
  uncoveredGroups: string[];
  /** Newest first. */
  history: HistoryEntry[];
}

export interface Candidate {
  /** Their ID. */
  person: string;
  name: string;
  status: PersonStatus;
  site: Site;
  score: number;
  threshold: number;
}
