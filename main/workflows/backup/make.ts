import type { OutputOf } from '../../../shared/contract/index.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { registryFiles, writeStreamDurably } from '../../store/files.ts';
import { Queue } from '../../store/queue.ts';
import type { Registry } from '../../store/registry.ts';
import { readRingFile } from '../../store/ring-file.ts';
import { SnapshotEnded } from '../../store/snapshot.ts';
import { outputFile } from '../output-file.ts';
import type { Workspace } from '../workspace.ts';
import { type BackupHead, encodeBackup } from './backup-file.ts';

type Made = OutputOf<'backup.make'>;

function headOf(registry: Registry, madeAt: number): Omit<BackupHead, 'databaseBytes'> {
  const { number, hash } = registry.log.head()!;
  const ring = readRingFile(registryFiles(registry.folder).ring);
  if (ring?.body.version !== registry.ring.body.version)
    throw new VeilmarkError('registry-damaged');
  return {
    madeAt,
    people: registry.people.count(),
    keys: registry.keys
      .live()
      .map(({ id, pool, group, createdAt }) => ({ id, pool, group, createdAt })),
    operators: registry.operators.accounts().map(({ name, role }) => ({ name, role })),
    ring,
    log: { number, hash },
  };
}

/** Makes backups one at a time, beside the desk's other work. Locking stops them. */
export class BackupMaker {
  readonly #workspace: Workspace;
  readonly #runs = new Queue();
  readonly #locking = new AbortController();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  make(file: string, { report, signal }: Task): Promise<Made> {
    const path = outputFile(this.#workspace.registry, file);
    const task = { report, signal: AbortSignal.any([signal, this.#locking.signal]) };
    return this.#runs.run(async () => {
      for (;;) {
        try {
          return await this.#copy(path, task);
        } catch (error) {
          // Something was destroyed meanwhile, which a backup finished after it must not hold.
          if (!(error instanceof SnapshotEnded)) throw error;
        }
      }
    });
  }

  async #copy(file: string, task: Task): Promise<Made> {
    const workspace = this.#workspace;
    const { registry } = workspace;
    await workspace.wiper.finish();
    const { snapshot, head } = await registry.exclusively(() => {
      const head = headOf(registry, workspace.now());
      const snapshot = registry.database.snapshot(registry.ring.databaseKeys[0]);
      return { snapshot, head: { ...head, databaseBytes: snapshot.size } };
    });
    try {
      const { signing } = registry.ring.secrets;
      const contents = encodeBackup(head, signing, snapshot.bytes(), task);
      await writeStreamDurably(file, contents, (rename) =>
        registry.transact(() => {
          snapshot.requireHeld();
          workspace.record('backup-made', null, { file, people: head.people });
          rename();
        }),
      );
    } finally {
      snapshot.end();
    }
    return { file, madeAt: head.madeAt, people: head.people };
  }

  close(): Promise<void> {
    this.#locking.abort();
    return this.#runs.run(() => undefined);
  }
}
