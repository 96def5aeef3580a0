import { resolve } from 'node:path';
import type { Restoration } from '../../../shared/contract/backup.ts';
import type { RequestOf } from '../../../shared/contract/index.ts';
import { formatMessage } from '../../../shared/messages/index.ts';
import type { LogAction } from '../../../shared/people.ts';
import type { Task } from '../../../shared/progress.ts';
import type { Operator } from '../../../shared/roles.ts';
import type { Account } from '../../store/accounts.ts';
import type { Details } from '../../store/audit-log.ts';
import { registryFiles, writeDurably, writeStreamDurably } from '../../store/files.ts';
import { openClaimed } from '../../store/open.ts';
import type { Registry } from '../../store/registry.ts';
import { recoverAdministrator } from '../accounts/sign-in.ts';
import { pace } from '../pace.ts';
import type { Session } from '../session.ts';
import { carryOverStations } from '../stations/carry-over.ts';
import { Workspace } from '../workspace.ts';
import { type Backup, type BackupHead } from './backup-file.ts';
import { carryOverKeys, carryOverSettings } from './carry-over.ts';
import { carryOverAccounts, keepOnlyAccounts } from './carry-over-accounts.ts';
import { carryOverPeople } from './carry-over-people.ts';
import { type Present, unlessDamaged } from './present.ts';
import { type Replayed, replayKeyRevocations } from './replay.ts';
import { backupsAfter } from './status.ts';

/** A restore that has been decided on. */
interface Restore {
  session: Session;
  request: RequestOf<'backup.restore'>;
  head: BackupHead;
  present: Present;
  revokedKeys: string[];
  /** Where the present files go, if there are any. */
  setAside: string | null;
  task: Task;
}

const REASON = formatMessage('en', 'restore.reason');

/** Inside a transaction: settles who can unlock. Returns the new recovery key, if there is one. */
async function restoreAccounts(
  registry: Registry,
  { session, request, present }: Restore,
): Promise<{ administrator: Operator; recoveryKey: string | null }> {
  const before = registry.operators.accounts();
  let recoveryKey: string | null = null;
  if (present.ring) carryOverAccounts(present.ring, present.registry, registry);
  else recoveryKey = await keepOnlyAccounts(request.keepOperators, registry);
  const administrator = await recoverAdministrator(
    session,
    registry,
    request.operator,
    request.passphrase,
  );

  const record = (action: LogAction, details: Details): void =>
    registry.log.append(
      { at: session.options.now(), operator: administrator.id, action, person: null },
      details,
    );
  const after = registry.operators.accounts();
  const lacking = (accounts: Account[], others: Account[]): Account[] =>
    accounts.filter(
      ({ id }) => id !== administrator.id && !others.some((other) => other.id === id),
    );
  for (const { id } of lacking(before, after)) record('operator-disabled', { operator: id });
  for (const { id, role } of lacking(after, before))
    record('operator-added', { operator: id, role });
  if (recoveryKey) record('recovery-key-replaced', {});
  return { administrator, recoveryKey };
}

/** Inside a transaction: takes away again what was taken away after the backup. */
async function replay(
  workspace: Workspace,
  { present: { registry: from }, revokedKeys, task }: Restore,
): Promise<Restoration['replayed']> {
  let people: Replayed[] = [];
  if (from) {
    await carryOverKeys(from, workspace, revokedKeys, REASON, task);
    carryOverSettings(from, workspace);
    carryOverStations(from, workspace);
    people = await carryOverPeople(from, workspace, REASON, task);
  } else {
    await replayKeyRevocations(workspace, revokedKeys, REASON, task);
  }
  const count = (kind: Replayed): number => people.filter((done) => done === kind).length;
  return {
    keys: revokedKeys.length,
    revoked: count('revoked'),
    erased: count('erased'),
    suspended: count('suspended'),
    cards: count('card-cancelled'),
  };
}

/** Inside a transaction. The entry names the log it replaces, and every copy that erasure must list. */
async function recordRestore(
  workspace: Workspace,
  { request, head, present: { registry: from, followsBackup }, setAside }: Restore,
): Promise<void> {
  const { keys, settings } = workspace.registry;
  const at = workspace.now();
  const file = resolve(request.file);
  const lastEntry = from && (await unlessDamaged(() => from.log.head()));
  const known =
    from && (await unlessDamaged(() => backupsAfter(from, followsBackup ? head.log.number : 0)));
  settings.set('restored-at', at);
  workspace.record('restored', null, {
    file,
    madeAt: head.madeAt,
    keys: keys.live().map(({ id }) => id),
    discarded: lastEntry ? { number: lastEntry.number, hash: lastEntry.hash } : null,
    backups: [
      ...(known ?? []),
      { file, at: head.madeAt },
      ...(setAside ? [{ file: setAside, at }] : []),
    ],
  });
}

/** Makes the whole restored registry in a folder of its own, and closes it. */
export async function prepare(
  folder: string,
  backup: Backup,
  restore: Restore,
): Promise<Restoration> {
  const { session, request, head, setAside, task } = restore;
  const files = registryFiles(folder);
  await writeStreamDurably(files.database, backup.database(task));
  writeDurably(files.ring, JSON.stringify(head.ring));

  const { recoveryKey: backupKey } = request;
  const { registry } = await openClaimed(
    folder,
    () => {},
    { recoveryKey: backupKey },
    session.options.now(),
  );
  let workspace: Workspace | undefined;
  try {
    const outcome = await registry.transact(async () => {
      const { administrator, recoveryKey } = await restoreAccounts(registry, restore);
      workspace = new Workspace(registry, administrator, session.options, false);
      const replayed = await replay(workspace, restore);
      await recordRestore(workspace, restore);
      await pace(task, 'changing-storage-keys', 0, 0);
      return { replayed, recoveryKey };
    });
    await workspace!.wiper.finish();
    // The last chance to stop, and the proof that the new storage keys are in force.
    await registry.exclusively(() => pace(task, 'changing-storage-keys', 1, 1));
    return { madeAt: head.madeAt, people: registry.people.count(), setAside, ...outcome };
  } finally {
    await (workspace ?? registry).close();
  }
}
