import { z } from 'zod';
import type { Fault } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Candidate, LogAction } from '../people.ts';
import { ADMINISTRATORS, ENROLLERS, MAIN_DESK, type Operator, VERIFIERS } from '../roles.ts';
import type { Site } from '../sites.ts';
import { type Calls, returns } from './call.ts';
import { credentials, name, nothing, path, personId, reason } from './fields.ts';

/** A branch desk is paired, served and retired by the same calls as a station. */
export type PeerKind = 'station' | 'branch';
/** `retiring` lasts until a receipt says that it is wiped. */
export type PeerState = 'active' | 'retiring' | 'retired' | 'stolen';

/** What a station or branch knows of itself. */
export interface LinkStatus {
  state: 'unpaired' | 'fresh' | 'ageing' | 'stale' | 'wiped';
  /** To compare at the desk. */
  code: string;
  /** As the desk calls them. Null until the first bundle. */
  name: string | null;
  group: string | null;
  bundle: { number: number; madeAt: number; ageDays: number; maxAgeDays: number } | null;
  people: number;
  /** Left of the wait that failed searches bring. */
  searchWaitSeconds: number;
  /** A branch's enrollments that no bundle has acknowledged, and those of them in a receipt. */
  unsent: number;
  exported: number;
}

export interface BundleImport {
  outcome: 'imported' | 'already-imported' | 'wiped';
  number: number;
  people: number;
  /** The desk's accounts that were left out, because a local one has the name. */
  skippedAccounts: string[];
}

export interface BundleExport {
  station: string;
  file: string;
  number: number;
  /** `wipe` tells a retiring station to destroy what it holds. */
  scope: 'whole' | 'changes' | 'wipe';
  people: number;
}

export const PENDING_ACTIONS = [
  'revoked',
  'suspended',
  'erased',
  'card-cancelled',
  'card-issued',
  'key-revoked',
  'all-keys-revoked',
] as const satisfies LogAction[];

/** Something withdrawn at the desk that no receipt has shown to have reached a station. */
export interface Pending {
  station: string;
  action: (typeof PENDING_ACTIONS)[number];
  /** Their ID. Null for a key, and once they are erased. */
  person: string | null;
  at: number;
  /** In a bundle that was written, which is not to say received. */
  exported: boolean;
}

/** Each has a sentence in the catalogue, under `station-problem.`. */
export type StationProblem =
  'stale' | 'contents-differ' | 'log-gap' | 'log-broken' | 'log-rewound' | 'receipt-needed';

export interface StationSummary {
  name: string;
  kind: PeerKind;
  group: string | null;
  state: PeerState;
  code: string;
  /** The last bundle written for it, and the one that its last receipt says it has. */
  exported: { number: number; at: number } | null;
  received: { number: number; at: number } | null;
  /** When its last receipt was imported. */
  lastContact: number | null;
  pending: number;
  problems: StationProblem[];
}

export interface ReceiptImport {
  outcome: 'merged' | 'already-merged';
  station: StationSummary;
  /** New entries of its log. */
  entries: number;
  /** Revocations and the like that a restored desk had lost, and has now made again. */
  replayed: number;
  /** A branch's people: in the registry, in the queue, and with every template's key revoked. */
  enrolled: number;
  queued: number;
  dropped: number;
}

export interface StationLogEntry {
  station: string;
  number: number;
  /** By the station's clock. */
  at: number;
  action: LogAction;
  operator: string;
  person: string | null;
  reason: string | null;
}

export interface BreachReport {
  station: string;
  kind: PeerKind;
  group: string | null;
  at: number;
  /** Everyone it may have held. The ID is null of someone since erased. */
  people: { id: string | null; name: string; card: boolean }[];
  withCard: number;
  /** Accounts whose passphrases the thief can try to guess, and which should be reset. */
  accounts: string[];
}

export interface Theft {
  /** How many templates were revoked. */
  revoked: number;
  lockedOut: number;
  bundles: BundleExport[];
  /** The revocation stands even if a bundle could not be written. */
  failed: { station: string; fault: Fault }[];
  report: BreachReport;
}

/** Each has a sentence in the catalogue, under `queue-cause.`. */
export type QueueCause =
  'duplicate' | 'id-taken' | 'revoked' | 'suspended' | 'erased' | 'unchecked';

/** A branch's enrollment that waits for an administrator. */
export interface QueuedEnrollment {
  number: number;
  branch: string;
  id: string;
  name: string;
  at: number;
  sites: Site[];
  causes: QueueCause[];
  candidates: Candidate[];
  /** Who has that ID in the registry. */
  holder: { id: string; name: string } | null;
}

const STATION = ['station'] as const;
const PEERS = ['station', 'branch'] as const;

const file = z.strictObject({ file: path });
const station = z.strictObject({ station: name });
const code = z.string().max(LIMITS.nameLength);
/** The supervisor, who is the station's own administrator, when an attendant is signed in. */
const approver = credentials.optional();

const atStation = {
  /** Makes a registry that waits for its first bundle, unlocks it, and writes its request. */
  'station.init': {
    roles: 'anyone',
    input: credentials.extend({ file: path }),
    output: returns<{ code: string; recoveryKey: string }>(),
  },
  'station.writeRequest': {
    roles: ADMINISTRATORS,
    at: PEERS,
    input: file,
    output: returns<{ code: string }>(),
  },
  /** It also notes the time, so a screen that asks every minute keeps the bundle's age true. */
  'station.status': { roles: VERIFIERS, at: PEERS, input: nothing, output: returns<LinkStatus>() },
  /** Checks a passphrase, as to leave the station screen. */
  'station.authenticate': {
    roles: VERIFIERS,
    at: STATION,
    input: credentials,
    output: returns<Operator>(),
  },
  /** Ends the wait after failed searches, and one person's lockout if they are named. */
  'station.clearLockout': {
    roles: VERIFIERS,
    at: STATION,
    input: z.strictObject({ person: personId.optional(), reason, approver }),
    output: returns(),
  },
  'station.decide': {
    roles: VERIFIERS,
    at: STATION,
    input: z.strictObject({
      person: personId,
      decision: z.enum(['accepted', 'rejected']),
      reason,
      approver,
    }),
    output: returns(),
  },

  /** The code of the desk that signed a bundle. */
  'bundle.inspect': {
    roles: VERIFIERS,
    at: PEERS,
    concurrent: true,
    input: file,
    output: returns<{ code: string }>(),
  },
  /** The first needs the desk's code, and makes the registry a branch's if it was approved as one. */
  'bundle.import': {
    roles: VERIFIERS,
    at: PEERS,
    input: file.extend({ code: code.optional() }),
    output: returns<BundleImport>(),
  },
  'receipt.export': {
    roles: VERIFIERS,
    at: PEERS,
    input: file,
    output: returns<{ bundle: number; entries: number; enrollments: number; wiped: boolean }>(),
  },
} as const satisfies Calls;

const administering = { roles: ADMINISTRATORS, at: MAIN_DESK } as const;
const carrying = { roles: ENROLLERS, at: MAIN_DESK } as const;

const atDesk = {
  /** The code of the station that wrote a request. */
  'stations.inspect': {
    ...administering,
    concurrent: true,
    input: file,
    output: returns<{ code: string }>(),
  },
  /** Takes a `group`, or `branch`. It returns the desk's code. */
  'stations.approve': {
    ...administering,
    input: file.extend({ name, code, group: name.optional(), branch: z.boolean().default(false) }),
    output: returns<{ code: string; station: StationSummary }>(),
  },
  'stations.list': {
    ...carrying,
    concurrent: true,
    input: nothing,
    output: returns<{ /** The desk's. */ code: string; stations: StationSummary[] }>(),
  },
  'stations.pending': {
    ...carrying,
    concurrent: true,
    input: z.strictObject({ station: name.optional(), person: personId.optional() }),
    output: returns<{ pending: Pending[] }>(),
  },
  /** What receipts have brought of a station's log, newest first. */
  'stations.log': {
    ...carrying,
    concurrent: true,
    input: station.extend({
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(LIMITS.rosterRows).default(50),
    }),
    output: returns<{ entries: StationLogEntry[]; total: number }>(),
  },
  'bundle.export': {
    ...carrying,
    input: station.extend({ file: path, whole: z.boolean().default(false) }),
    output: returns<BundleExport>(),
  },
  'receipt.import': { ...carrying, input: file, output: returns<ReceiptImport>() },

  /** Its next bundle wipes it. */
  'stations.retire': {
    ...administering,
    input: station.extend({ reason }),
    output: returns<StationSummary>(),
  },
  'stations.previewTheft': {
    ...administering,
    concurrent: true,
    input: station,
    output: returns<{ affected: number; lockedOut: number; others: string[] }>(),
  },
  /** For a branch it revokes every key. The bundles go to `folder`, or to one beside the registry. */
  'stations.reportTheft': {
    ...administering,
    input: station.extend({ reason, confirm: z.boolean().default(false), folder: path.optional() }),
    output: returns<Theft>(),
  },
  /** With `file`, it is also written as CSV. */
  'stations.breachReport': {
    ...administering,
    input: station.extend({ file: path.optional() }),
    output: returns<BreachReport>(),
  },

  'queue.list': {
    ...carrying,
    concurrent: true,
    input: nothing,
    output: returns<{ queue: QueuedEnrollment[] }>(),
  },
  /**
   * `person` is the ID to accept it under: a free one makes a new person, and a taken one gives that
   * person these sites. Left out it is the enrollment's own, unless the cause is `id-taken`.
   */
  'queue.decide': {
    ...administering,
    input: z.strictObject({
      number: z.int(),
      decision: z.enum(['accept', 'discard']),
      person: personId.optional(),
      reason,
    }),
    output: returns(),
  },
} as const satisfies Calls;

export const stationCalls = { ...atStation, ...atDesk } as const;
