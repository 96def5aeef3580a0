import type { RestorePlan } from '../../../shared/contract/backup.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import { foldId } from '../../../shared/text.ts';
import type { BackupHead } from './backup-file.ts';
import { type Present, revokedSince, unlessDamaged } from './present.ts';

const SHORT_ID = 8;

export async function planOf(head: BackupHead, present: Present): Promise<RestorePlan> {
  const { registry, followsBackup } = present;
  const revoked = revokedSince(present, head);
  const countEnrolled = (): number =>
    registry!.database.value(
      `SELECT count(DISTINCT person) FROM log JOIN people ON uuid = person
       WHERE action = 'enrolled' AND log.number > ? AND status = 'enrolled'`,
      head.log.number,
    );
  return {
    madeAt: head.madeAt,
    people: head.people,
    replaces: present.holds,
    lostEnrollments: followsBackup ? await unlessDamaged(countEnrolled) : null,
    keys: followsBackup ? [] : head.keys.filter(({ id }) => !revoked.includes(id)),
    operators: present.ring ? [] : head.operators,
  };
}

/** Checks that the request answers everything the plan asks, and returns the keys to revoke. */
export function requireDecided(
  plan: RestorePlan,
  head: BackupHead,
  { keepKeys, revokeKeys, keepOperators, confirm }: RequestOf<'backup.restore'>,
): string[] {
  const idsOf = (typed: string[]): string[] =>
    typed.map((start) => {
      const key = head.keys.find(({ id }) => id.startsWith(start));
      if (!key) throw new VeilmarkError('backup-key-unknown', { key: start });
      return key.id;
    });
  const [kept, revoked] = [idsOf(keepKeys), idsOf(revokeKeys)];
  const undecided = plan.keys.filter(({ id }) => kept.includes(id) === revoked.includes(id));
  if (undecided.length > 0) {
    const keys = undecided.map(({ id }) => id.slice(0, SHORT_ID)).join(', ');
    throw new VeilmarkError('keys-unconfirmed', { keys, madeAt: plan.madeAt });
  }
  const stranger = keepOperators.find(
    (typed) => !head.operators.some(({ name }) => foldId(name) === foldId(typed)),
  );
  if (stranger !== undefined) throw new VeilmarkError('operator-unknown', { name: stranger });
  if (plan.replaces !== 'nothing' && !confirm)
    throw new VeilmarkError('restore-unconfirmed', { madeAt: plan.madeAt });
  return revoked;
}
