import type { PeerKind, PeerState } from '../../shared/contract/stations.ts';
import { foldId } from '../../shared/text.ts';
import { digest } from './crypto.ts';
import type { Database } from './database.ts';
import type { KeyRing } from './key-ring.ts';

/** What a peer's latest receipt said, and what the desk made of it. */
export interface PeerReport {
  at: number;
  bundle: { id: string; number: number; at: number };
  contentsDiffer: boolean;
  logHead: { number: number; hash: string };
  logGap: boolean;
  logBroken: boolean;
  logRewound: boolean;
  /** Names by id, since some of its operators are its own. */
  operators: Record<string, string>;
  /** The enrollments that it carried, for the next bundle to acknowledge. */
  enrollments: string[];
}

/** A station or a branch desk. */
export interface Peer {
  number: number;
  name: string;
  /** Null for a branch. */
  group: string | null;
  signingKey: string;
  recipient: string;
  state: PeerState;
  /** When it entered that state. */
  since: number;
  /** The time of the latest restore after which the desk has heard from it. */
  caughtUp: number | null;
  report: PeerReport | null;
}

export interface SentBundle {
  id: string;
  number: number;
  at: number;
  /** How far the desk's log and changes had come. */
  logNumber: number;
  change: number;
  keyId: string | null;
  /** Null if the desk knows of it only from a receipt, and so cannot build on it. */
  contents: string | null;
  /** A bit for each person number that the peer holds with it. Null once a later one has arrived. */
  people: Uint8Array | null;
  /** Those of them who had no card. */
  cardless: Uint8Array | null;
}

export const kindOf = ({ group }: Pick<Peer, 'group'>): PeerKind =>
  group === null ? 'branch' : 'station';

/** Whether it still takes bundles. */
export const isServed = ({ state }: Pick<Peer, 'state'>): boolean =>
  state === 'active' || state === 'retiring';

const markOf = ({ name, group, recipient, state }: Omit<Peer, 'number'>): string =>
  digest(JSON.stringify([name, group, recipient, state]));

export class Peers {
  readonly #database: Database;
  readonly #ring: KeyRing;

  constructor(database: Database, ring: KeyRing) {
    this.#database = database;
    this.#ring = ring;
  }

  /** An auditor has the database's key, so a row alone must not decide who is sent template keys. */
  isGenuine(peer: Omit<Peer, 'number'>): boolean {
    return this.#ring.secrets.peers?.[peer.signingKey] === markOf(peer);
  }

  all(): Peer[] {
    return this.#database
      .all<Omit<Peer, 'report'> & { report: string }>(
        `SELECT number, name, group_name AS "group", signing_key AS signingKey, recipient, state,
           since, caught_up AS caughtUp, report FROM peers ORDER BY number`,
      )
      .map((row) => ({ ...row, report: JSON.parse(row.report) as PeerReport | null }));
  }

  /** A replacement may have taken the name of one that is gone, so the latest comes first. */
  named(name: string): Peer[] {
    return this.all()
      .filter((peer) => foldId(peer.name) === foldId(name))
      .reverse();
  }

  bySigningKey(signingKey: string): Peer | undefined {
    return this.all().find((peer) => peer.signingKey === signingKey);
  }

  /** Adds or updates by signing key. */
  put(peer: Omit<Peer, 'number'>): Peer {
    if (!this.isGenuine(peer))
      this.#ring.edit((secrets) => ((secrets.peers ??= {})[peer.signingKey] = markOf(peer)));
    const number = this.#database.value(
      `INSERT INTO peers VALUES
         (NULL, @name, @group, @signingKey, @recipient, @state, @since, @caughtUp, @report)
       ON CONFLICT (signing_key) DO UPDATE SET
         state = @state, since = @since, caught_up = @caughtUp, report = @report
       RETURNING number`,
      { ...peer, report: JSON.stringify(peer.report) },
    );
    return { ...peer, number };
  }

  /** Oldest first. */
  bundlesOf(peer: Peer): SentBundle[] {
    return this.#database.all(
      `SELECT id, number, at, log_number AS logNumber, change, key_id AS keyId, contents, people, cardless
       FROM bundles WHERE peer = ? ORDER BY serial`,
      peer.number,
    );
  }

  addBundle(peer: Peer, bundle: SentBundle): void {
    this.#database.run(
      `INSERT OR IGNORE INTO bundles VALUES
         (NULL, @peer, @id, @number, @at, @logNumber, @keyId, @change, @contents, @people, @cardless)`,
      { ...bundle, peer: peer.number },
    );
  }

  /** The peer has this bundle, so it holds nobody on account of earlier ones. */
  settle(peer: Peer, id: string): void {
    this.#database.run(
      `UPDATE bundles SET people = NULL, cardless = NULL WHERE peer = @peer AND people IS NOT NULL
         AND serial < (SELECT serial FROM bundles WHERE peer = @peer AND id = @id)`,
      { peer: peer.number, id },
    );
  }
}
