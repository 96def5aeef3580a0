import {
  type AuditRecord,
  type Finding,
  type FindingCode,
  SEVERITIES,
} from '../../../shared/audit.ts';
import { wordFinding } from '../../../shared/audit-report.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Language } from '../../../shared/messages/index.ts';

export type Note = (code: FindingCode, record: AuditRecord) => void;

/** Counts every fault, and keeps the first records of each kind. */
export class Findings {
  readonly #byCode = new Map<FindingCode, Pick<Finding, 'count' | 'records'>>();

  readonly note: Note = (code, record) => {
    const found = this.#byCode.get(code) ?? { count: 0, records: [] };
    this.#byCode.set(code, found);
    if (found.count++ < LIMITS.recordsPerFinding) found.records.push(record);
  };

  list(language: Language): Finding[] {
    return (Object.keys(SEVERITIES) as FindingCode[]).flatMap((code) => {
      const found = this.#byCode.get(code);
      return found
        ? [{ code, severity: SEVERITIES[code], ...wordFinding(code, language), ...found }]
        : [];
    });
  }
}
