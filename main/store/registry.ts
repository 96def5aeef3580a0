import { readFileSync } from 'node:fs';
import type { Wrap } from './accounts.ts';
import { AuditLog } from './audit-log.ts';
import { BranchWork } from './branch-work.ts';
import type { Database } from './database.ts';
import { registryFiles, type RegistryFiles, renameDurably, writeDurably } from './files.ts';
import type { KeyRing } from './key-ring.ts';
import { Keys } from './keys.ts';
import { Operators } from './operators.ts';
import { PeerLog } from './peer-log.ts';
import { Peers } from './peers.ts';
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
  readonly peers: Peers;
  readonly peerLog: PeerLog;
  readonly branchWork: BranchWork;
  readonly #files: RegistryFiles;
  readonly #writers = new Queue();
  readonly #unlockFolder: () => void;
  #ringStaged = false;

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
    this.peers = new Peers(database, ring);
    this.peerLog = new PeerLog(database);
    this.branchWork = new BranchWork(database, ring, this.templates);
    this.#files = registryFiles(folder);
    this.#unlockFolder = unlockFolder;
  }

  /**
   * Every change goes through here. A changed ring is written beside the old one before the
   * database commits, and renamed after; the version in the database settles a crash in between.
   */
  transact<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#writers.run(async () => {
      await this.#finishChanges();
      const undoRingChanges = this.ring.checkpoint();
      let result: Result;
      this.database.run('BEGIN IMMEDIATE');
      try {
        result = await work();
        // SQLite can leave copies of entries in the spare room of index pages that it rearranges.
        if (this.log.erasedAny) this.database.run('REINDEX people');
        this.log.signHead();
        const ringChanged = this.ring.changed;
        if (ringChanged) await this.#stageRing();
        this.database.run('COMMIT');
        this.#ringStaged = ringChanged;
      } catch (error) {
        undoRingChanges();
        this.log.forgetUnsigned();
        if (this.database.inTransaction) this.database.run('ROLLBACK');
        throw error;
      }
      await this.#tryToFinishChanges();
      return result;
    });
  }

  /** Runs while no transaction does and none is unfinished, as a copy of the files needs. */
  exclusively<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return this.#writers.run(async () => {
      await this.#finishChanges();
      return work();
    });
  }

  /** On opening: a crash may have come between a commit and what follows it. */
  async recover(): Promise<void> {
    this.templates.destroyedAny = true;
    await this.#tryToFinishChanges();
  }

  async #stageRing(): Promise<void> {
    this.settings.set(RING_VERSION, ++this.ring.body.version);
    writeDurably(this.#files.nextRing, JSON.stringify(await this.ring.toFile()));
  }

  /**
   * A committed change stands, and its caller must hear so, even if the disk is too full for what
   * follows. The next transaction tries again first, and is refused if that fails too.
   */
  async #tryToFinishChanges(): Promise<void> {
    await this.#finishChanges().catch(() => undefined);
  }

  async #finishChanges(): Promise<void> {
    if (this.#ringStaged) {
      renameDurably(this.#files.nextRing, this.#files.ring);
      this.#ringStaged = false;
    }
    if (this.ring.holdsSecrets && this.ring.databaseKeys.length > 1)
      await this.#changeDatabaseKey();
    if (this.templates.destroyedAny || this.log.erasedAny) {
      this.database.scrubWriteAheadLog();
      this.templates.destroyedAny = this.log.erasedAny = false;
    }
  }

  async #changeDatabaseKey(): Promise<void> {
    this.database.changeKey(this.ring.databaseKeys[0]);
    const undoRingChanges = this.ring.checkpoint();
    try {
      this.ring.dropOldDatabaseKeys();
      writeDurably(this.#files.ring, JSON.stringify(await this.ring.toFile()));
    } catch (error) {
      undoRingChanges();
      throw error;
    }
  }

  /** Wraps are not signed, so this needs none of the ring's secrets. */
  replaceWrap(holderId: string, wrap: Wrap): Promise<void> {
    return this.exclusively(() => {
      const file = parseRingFile(readFileSync(this.#files.ring, 'utf8'));
      file.wraps[holderId] = wrap;
      writeDurably(this.#files.ring, JSON.stringify(file));
      this.ring.wraps[holderId] = wrap;
    });
  }

  close(): Promise<void> {
    return this.#writers.run(async () => {
      // SQLite would delete its log without overwriting it, and leave templates on the free disk.
      this.templates.destroyedAny = true;
      await this.#tryToFinishChanges();
      this.database.close();
      this.ring.drop();
      this.#unlockFolder();
    });
  }
}
