// What bundles and receipts hold, as docs/formats.md specifies it.
import { z } from 'zod';
import { date, name, personId, personName, site } from '../../../shared/contract/fields.ts';
import { policySchema } from '../../../shared/policy.ts';
import { MODALITIES } from '../../../shared/sites.ts';
import type { ProbeHashes, Template } from '../../biometrics/types.ts';
import { accountSchema } from '../../store/accounts.ts';

const count = z.int().min(0);
const time = z.number();
const text = z.string();
const bytes = <Kind extends Uint8Array>(): z.ZodType<Kind> =>
  z.custom<Kind>((value) => value instanceof Uint8Array);

const siteRecord = z.object({ site, exception: text.nullable(), at: time });
const bundleMark = z.object({ id: z.uuid(), number: count, at: time });
const logMark = z.object({ number: count, hash: text });
/** `format` is a tag from `formatTag`. */
const template = z.object({
  site,
  issue: count,
  format: text,
  sensor: text,
  hash: bytes<Template>(),
});

/** A person as a station or branch holds them, with their templates under its own key. */
export const personCopy = z.object({
  uuid: text,
  id: text,
  name: text,
  status: z.enum(['registered', 'enrolled', 'revoked']),
  suspended: z.boolean(),
  issue: count,
  validFrom: date.nullable(),
  validUntil: date.nullable(),
  groups: z.array(text).nullable(),
  card: z.enum(['none', 'issued', 'cancelled']),
  cardDigest: text.nullable(),
  renewedAt: time,
  sites: z.array(siteRecord),
  templates: z.array(template.extend({ createdAt: time })),
});
export type PersonCopy = z.infer<typeof personCopy>;

export const bundleHead = bundleMark.extend({
  /** Every earlier bundle for this station that the desk knows of. */
  follows: z.array(z.uuid()),
  scope: z.enum(['whole', 'changes', 'wipe']),
  /** The number of the bundle that the changes are since. */
  base: count.nullable(),
  name,
  group: name.nullable(),
  demo: z.boolean(),
  endorsement: text,
  keys: z.array(
    z.object({
      id: z.uuid(),
      pool: z.enum(['desk', 'stations']),
      group: text.nullable(),
      createdAt: time,
      bits: text,
    }),
  ),
  policy: policySchema,
  impostorTallies: z.partialRecord(
    z.enum(MODALITIES),
    z.object({ count, sum: z.number(), sumOfSquares: z.number() }),
  ),
  accounts: z.array(accountSchema),
  /** Encrypted by the desk for itself. The station only hands it back. */
  ledger: text,
  /** Where the desk's copy of the station's log ends. */
  logHead: logMark.nullable(),
  branch: z
    .object({
      idKey: text,
      erasedIds: z.array(z.tuple([text, count])),
      wordings: z.array(z.object({ version: count, text: text.nullable() })),
      acknowledged: z.array(z.uuid()),
    })
    .nullable(),
  removed: z.array(z.uuid()),
  erased: z.array(z.uuid()),
});
export type BundleHead = z.infer<typeof bundleHead>;

export const bundleTail = z.object({ contents: text });

export const receiptHead = z.object({
  bundle: bundleMark,
  contents: text,
  wiped: z.boolean(),
  ledger: text,
  operators: z.record(text, name),
  /** The entries that follow come after the first of these, and end with the second. */
  logFrom: logMark,
  logHead: logMark,
});
export type ReceiptHead = z.infer<typeof receiptHead>;

export const logEntry = z.object({
  number: z.int().min(1),
  at: z.int(),
  operator: text,
  action: text,
  person: text.nullable(),
  digest: text,
  hash: text,
  vouchesFrom: z.int().nullable(),
  signature: text.nullable(),
  salt: text.nullable(),
  details: text.nullable(),
});

/** An enrollment made at a branch. */
export const branchEnrollment = z.object({
  id: z.uuid(),
  person: z.object({ uuid: z.uuid(), id: personId, name: personName, issue: count }),
  /** The captured sites that the branch knew them to have before. */
  sitesBefore: z.array(siteRecord),
  consents: z
    .array(
      z.object({
        wordingVersion: count,
        givenBy: z.enum(['person', 'guardian']),
        guardian: personName.nullable(),
        at: z.int(),
      }),
    )
    .min(1),
  sites: z.array(siteRecord),
  /** `card` is the digest of the card that went into the token. */
  references: z.array(template.extend({ key: z.uuid(), card: text.nullable() })),
  /** Likely duplicates whom an administrator at the branch found to be other people. */
  allowed: z.array(z.uuid()),
});
export type BranchEnrollment = z.infer<typeof branchEnrollment>;

export const probeHashes = z.array(
  z.object({ site, key: z.uuid(), issue: count, hashes: bytes<ProbeHashes>() }),
);
export type CarriedProbes = z.infer<typeof probeHashes>;

export const carriedEnrollment = z.object({ enrollment: branchEnrollment, probes: probeHashes });
