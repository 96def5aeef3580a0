import type { CodeOf } from './messages/index.ts';
import type { LogAction } from './people.ts';
import type { RegistryKind } from './roles.ts';
import type { Modality } from './sites.ts';

export type Severity = 'critical' | 'warning';
export type FindingCode = CodeOf<'finding'>;

/** In the order of a report. Critical means that something was tampered with, lost or exposed. */
export const SEVERITIES: Record<FindingCode, Severity> = {
  'log-edited': 'critical',
  'log-removed': 'critical',
  'log-unsigned': 'critical',
  'log-rolled-back': 'critical',
  'database-damaged': 'critical',
  'template-malformed': 'critical',
  'template-altered': 'critical',
  'template-moved': 'critical',
  'template-copied': 'critical',
  'template-unaccounted': 'critical',
  'template-missing': 'critical',
  'template-degenerate': 'critical',
  'left-after-revocation': 'critical',
  'left-after-erasure': 'critical',
  'person-altered': 'critical',
  'person-missing': 'critical',
  'contents-altered': 'critical',
  'key-altered': 'critical',
  'policy-altered': 'critical',
  'weak-parameters': 'critical',
  'weak-threshold': 'critical',
  'foreign-data': 'critical',
  'station-mismatch': 'critical',
  'station-log-altered': 'critical',
  'foreign-file': 'warning',
  'template-shared': 'warning',
  'consent-missing': 'warning',
  'retention-passed': 'warning',
  'no-spare': 'warning',
  'station-stale': 'warning',
};

/** What a finding concerns. */
export interface AuditRecord {
  /** Their ID, or their UUID once they are gone. */
  person?: string;
  site?: string;
  key?: string;
  /** A template's, by which `audit.template` finds it. */
  slot?: number;
  /** The person from whom a template came. */
  origin?: string;
  /** A log entry's number. */
  entry?: number;
  /** A file, table, setting, station or group. */
  name?: string;
}

export interface Finding {
  code: FindingCode;
  severity: Severity;
  title: string;
  advice: string;
  count: number;
  /** The first of them. */
  records: AuditRecord[];
}

export type KeyState = 'spare' | 'active' | 'revoked';

/** The days at which each age band ends. */
export const AGE_BANDS = { month: 30, year: 365, 'five-years': 1825, older: Infinity } as const;
export type AgeBand = keyof typeof AGE_BANDS;

export interface InventoryRow {
  modality: Modality;
  scheme: string;
  key: string;
  state: KeyState;
  age: AgeBand;
  count: number;
}

export interface AuditedKey {
  id: string;
  pool: 'desk' | 'stations';
  state: KeyState;
  group: string | null;
  /** People with a template under it. */
  covered: number;
}

export interface AuditReport {
  registry: string;
  kind: RegistryKind;
  demo: boolean;
  at: number;
  auditor: string;
  /** Kept away from the registry, it lets a later audit find truncation or rollback. */
  checkpoint: string;
  /** The earlier checkpoint that this audit tested. */
  testedCheckpoint: string | null;
  people: number;
  /** People with a captured site. */
  enrolled: number;
  templates: number;
  logEntries: number;
  findings: Finding[];
  keys: AuditedKey[];
  inventory: InventoryRow[];
}

/** All that is known of a template but its contents. */
export interface TemplateRecord {
  slot: number;
  person: string | null;
  site: string;
  key: string | null;
  state: KeyState | null;
  group: string | null;
  issue: number;
  format: string;
  sensor: string;
  createdAt: number;
  bytes: number;
  digest: string;
}

export interface LogLine {
  number: number;
  at: number;
  operator: string;
  action: LogAction;
  /** Their ID, or their UUID once they are gone. */
  person: string | null;
  /** Templates are counted, not listed. Null once erased. */
  details: Record<string, unknown> | null;
}
