import {
  AGE_BANDS,
  type AgeBand,
  type AuditRecord,
  type FindingCode,
} from '../../../shared/audit.ts';
import type { RegistryKind } from '../../../shared/roles.ts';
import { type Modality, modalityOf, SITES } from '../../../shared/sites.ts';
import { foldId } from '../../../shared/text.ts';
import { CURRENT } from '../../biometrics/modalities.ts';
import { digest as digestOf } from '../../store/crypto.ts';
import type { Database } from '../../store/database.ts';
import type { Key } from '../../store/keys.ts';
import { PLACES_PER_PERSON, placeOf, slotOf, type StoredTemplate } from '../../store/templates.ts';
import { headBytesOf } from '../recognition/references.ts';
import { type Account, readAccounts } from './accounts.ts';

const DAY_MS = 86_400_000;
const BANDS = Object.entries(AGE_BANDS) as [AgeBand, number][];

/** Person numbers, both included. */
export interface Run {
  first: number;
  last: number;
}

export interface Scope {
  kind: RegistryKind;
  now: number;
  /** Revoked if either the log or the table says so. */
  keys: Key[];
  /** The key whose templates are compared with each other. */
  ownKey: number | undefined;
  /** The number of the format that each modality's templates must have. */
  formats: Record<Modality, number | undefined>;
}

/** A template that is not what the log put in its place. Where it came from decides the finding. */
export interface Suspect {
  digest: string;
  record: AuditRecord;
  /** The finding if no entry ever listed it. */
  otherwise: FindingCode;
}

/** Templates alike in everything that the inventory tells apart. */
export interface Tally {
  key: number;
  format: number;
  modality: Modality;
  age: AgeBand;
  count: number;
}

export interface Examined {
  faults: [FindingCode, AuditRecord][];
  suspects: Suspect[];
  /** What the log lists and the store lacks, by digest. `replaced` if its place holds another. */
  absent: { digest: string; record: AuditRecord; replaced: boolean }[];
  tallies: Tally[];
  /** How many people each key covers, in the scope's order. */
  covered: number[];
  /** The slot and 48 bits of the digest of each sound template under the own key, in turn. */
  prints: number[];
}

type Row = Omit<StoredTemplate, 'sensor'> & { slot: number };

/** By slot, so that a row is met whatever its other columns claim. */
function templatesOf(database: Database, key: Key, first: number, last: number): Row[] {
  return database.all(
    `SELECT slot, key, person, format, site, issue, created_at AS createdAt, head_bytes AS headBytes, hash
     FROM templates WHERE slot >= ? AND slot < ?`,
    slotOf(key.number, first * PLACES_PER_PERSON),
    slotOf(key.number, (last + 1) * PLACES_PER_PERSON),
  );
}

function personFaults(account: Account): FindingCode[] {
  const { id, foldedId, status, suspended, consented, logged } = account;
  if (logged.erased) return ['left-after-erasure'];
  const holdsTemplates = [...logged.templates.values()].some(({ size }) => size > 0);
  const altered =
    foldId(id) !== foldedId ||
    foldId(logged.id ?? id) !== foldedId ||
    Boolean(suspended) !== logged.suspended;
  const needsConsent = holdsTemplates || status === 'enrolled';
  return [
    ...(altered ? (['person-altered'] as const) : []),
    ...(needsConsent && !consented ? (['consent-missing'] as const) : []),
  ];
}

/** What is wrong with a template that the log accounts for. */
function recordFault(
  { kind, formats }: Scope,
  key: Key,
  account: Account,
  { site, format, issue, headBytes }: Row,
): FindingCode | undefined {
  const modality = modalityOf(site);
  if (format !== formats[modality]) return 'weak-parameters';
  if (issue !== account.issue || headBytes !== headBytesOf(kind, key, account, modality))
    return 'template-altered';
  return undefined;
}

/** Holds a run of people, and every template in their slots, against the log. */
export function examinePeople(database: Database, scope: Scope, { first, last }: Run): Examined {
  const accounts = readAccounts(database, first, last);
  const examined: Examined = {
    faults: [],
    suspects: [],
    absent: [],
    tallies: [],
    covered: [],
    prints: [],
  };
  const { faults, suspects, absent, tallies, prints } = examined;
  // Elsewhere, one digest of the last bundle accounts for everyone, in place of entries for each.
  const itemised = scope.kind === 'desk' ? [...accounts.values()] : [];
  for (const account of itemised)
    for (const code of personFaults(account)) faults.push([code, { person: account.id }]);

  const count = (key: number, { format, site, createdAt }: Row): void => {
    const modality = modalityOf(site);
    const [age] = BANDS.find(([, days]) => scope.now - createdAt < days * DAY_MS)!;
    const tally = tallies.findLast(
      (other) =>
        other.key === key &&
        other.format === format &&
        other.modality === modality &&
        other.age === age,
    );
    if (tally) tally.count++;
    else tallies.push({ key, format, modality, age, count: 1 });
  };

  for (const key of scope.keys) {
    const covered = new Set<number>();
    const replaced = new Set<number>();
    for (const template of templatesOf(database, key, first, last)) {
      const { slot, person, site, hash } = template;
      const account = accounts.get(person);
      const record = { person: account?.id, site, key: key.id, slot };
      count(key.number, template);
      covered.add(person);
      if (key.state === 'revoked') {
        faults.push(['left-after-revocation', record]);
        continue;
      }

      const verdict = CURRENT[modalityOf(site)].scheme.examine(hash);
      if (verdict !== 'sound') faults.push([`template-${verdict}`, record]);

      const digest = digestOf(hash);
      const inPlace =
        template.key === key.number &&
        SITES.includes(site) &&
        slot === slotOf(key.number, placeOf(person, site));
      const logged = inPlace ? account?.logged.templates.get(key.id) : undefined;
      if (account && inPlace && (scope.kind !== 'desk' || logged?.get(site) === digest)) {
        logged?.delete(site);
        const fault = recordFault(scope, key, account, template);
        if (fault) faults.push([fault, record]);
        if (key.number === scope.ownKey)
          prints.push(slot, Buffer.from(digest, 'base64url').readUIntBE(0, 6));
      } else if (account?.logged.destroyed.has(digest)) {
        faults.push(['left-after-revocation', record]);
      } else {
        const unlisted =
          account && !account.logged.erased ? 'template-unaccounted' : 'left-after-erasure';
        suspects.push({
          digest,
          record,
          otherwise: logged?.has(site) ? 'template-altered' : unlisted,
        });
        replaced.add(slot);
      }
    }
    examined.covered.push(covered.size);

    for (const { number, id, logged } of key.state === 'revoked' ? [] : itemised) {
      for (const [site, digest] of logged.templates.get(key.id) ?? []) {
        const slot = slotOf(key.number, placeOf(number, site as StoredTemplate['site']));
        absent.push({
          digest,
          record: { person: id, site, key: key.id },
          replaced: replaced.has(slot),
        });
      }
    }
  }
  return examined;
}
