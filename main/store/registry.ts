import { readFileSync } from 'node:fs';
import type { Wrap } from './accounts.ts';
import { AuditLog } from './audit-log.ts';
import type { Database } from './database.ts';
import { registryFiles, type RegistryFiles, renameDurably, writeDurably } from './files.ts';
import type { KeyRing } from './key-ring.ts';
import { Keys } from './keys.ts';
import { Operators } from './operators.ts';
import { People } from './people.ts';
import { Queue } from './queue.ts';
import { parseRingFile } from './ring-file.ts';
import { Settings } from './settings.ts';
import { Templates } from './templates.ts';

export const RING_VERSION = 'ring-version';

/** An open registry: its database and key ring, changed together or not at all. */
export class Registry {
  readonly folder: string;
  readonly database: Database;
  readonly ring: KeyRing;
  readonly settings: Settings;
  readonly operators: Operators;
  readonly keys: Keys;
  readonly people: People;
  readonly templates: Templates;
  readonly log: AuditLog;
  readonly #files: RegistryFiles;
  readonly #writers = new Queue();
  readonly #unlockFolder: () => void;

  constructor(folder: string, database: Database, ring: KeyRing, unlockFolder: () => void) {
    this.folder = folder;
    this.database = database;
    this.ring = ring;
    this.settings = new Settings(database);
    this.operators = new Operators(database, ring);
    this.keys = new Keys(database, ring);
    this.people = new People(database, ring);
    this.templates = new Templates(database);
    this.log = new AuditLog(database, ring);
    this.#files = registryFiles(folder);
    this.#unlockFolder = unlockFolder;
  }

  /**
   * Every change goes through here. A changed ring is written beside the old one before the
   * database commits, and renamed after; the version in the database settles a crash in between.
   */
  transact<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#writers.run(async () => {
      const undoRingChanges = this.ring.checkpoint();
      let result: Result;
      let ringChanged: boolean;
      this.database.run('BEGIN IMMEDIATE');
      try {
        result = await work();
        this.log.signHead();
        ringChanged = this.ring.changed;
        if (ringChanged) await this.#stageRing();
        this.database.run('COMMIT');
      } catch (error) {
        undoRingChanges();
        this.log.forgetUnsigned();
        if (this.database.inTransaction) this.database.run('ROLLBACK');
        throw error;
      }
      if (ringChanged) renameDurably(this.#files.nextRing, this.#files.ring);
      await this.finishChanges();
      return result;
    });
  }

  /** Runs while no transaction does, as a copy of the files needs. */
  exclusively<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#writers.run(work);
  }

  async #stageRing(): Promise<void> {
    this.settings.set(RING_VERSION, ++this.ring.body.version);
    writeDurably(this.#files.nextRing, JSON.stringify(await this.ring.toFile()));
  }

  /** What follows a commit. It is safe to repeat, and is repeated on opening in case of a crash. */
  async finishChanges(): Promise<void> {
    if (this.ring.databaseKeys.length > 1) {
      this.database.changeKey(this.ring.databaseKeys[0]);
      this.ring.dropOldDatabaseKeys();
      writeDurably(this.#files.ring, JSON.stringify(await this.ring.toFile()));
    }
    if (this.templates.destroyedAny || this.log.erasedAny) {
      this.database.scrubWriteAheadLog();
      this.templates.destroyedAny = this.log.erasedAny = false;
    }
  }

  /** Wraps are not signed, so this needs none of the ring's secrets. */
  replaceWrap(holderId: string, wrap: Wrap): Promise<void> {
    return this.#writers.run(() => {
      const file = parseRingFile(readFileSync(this.#files.ring, 'utf8'));
      file.wraps[holderId] = wrap;
      writeDurably(this.#files.ring, JSON.stringify(file));
      this.ring.wraps[holderId] = wrap;
    });
  }

  close(): Promise<void> {
    return this.#writers.run(() => {
      this.database.close();
      this.ring.drop();
      this.#unlockFolder();
    });
  }
}
