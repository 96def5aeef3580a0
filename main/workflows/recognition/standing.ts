import { VeilmarkError } from '../../../shared/errors.ts';
import { localDate } from '../../../shared/text.ts';
import type { Person } from '../../store/people.ts';

const FAILURES_BEFORE_WAITING = 5;
const WAIT_MS = 30_000;
export const FAILURES_BEFORE_BLOCKING = 50;

/** Refuses someone who may not be verified, whatever their eye or finger would score. */
export function requireGoodStanding(person: Person, now: number): void {
  const { id, status, suspended, validFrom, validUntil } = person;
  const today = localDate(now);
  if (status === 'revoked') throw new VeilmarkError('person-revoked', { id });
  if (suspended) throw new VeilmarkError('person-suspended', { id });
  if (validFrom && today < validFrom)
    throw new VeilmarkError('person-not-yet-valid', { id, date: validFrom });
  if (validUntil && today > validUntil)
    throw new VeilmarkError('person-expired', { id, date: validUntil });
}

/** Refuses another try after too many failures in a row. */
export function requireTryAllowed({ id, failures, failedAt }: Person, now: number): void {
  if (failures >= FAILURES_BEFORE_BLOCKING) throw new VeilmarkError('person-blocked', { id });
  // The distance is absolute so that a clock set back does not make the wait endless.
  const left = WAIT_MS - Math.abs(now - failedAt);
  if (failures >= FAILURES_BEFORE_WAITING && left > 0) {
    throw new VeilmarkError('person-must-wait', { id, seconds: Math.ceil(left / 1000) });
  }
}
