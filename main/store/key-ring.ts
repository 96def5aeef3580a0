import { randomUUID } from 'node:crypto';
import { VeilmarkError } from '../../shared/errors.ts';
import type { RegistryKind } from '../../shared/roles.ts';
import { type Account, unwrap, type Wrap } from './accounts.ts';
import {
  decrypt,
  encrypt,
  fromText,
  isSignedBy,
  newSigningKeys,
  randomKey,
  seal,
  type SigningKeys,
  signText,
  unseal,
} from './crypto.ts';
import {
  type Holder,
  nameTag,
  RING_FORMAT,
  type RingBody,
  type RingFile,
  signedText,
} from './ring-file.ts';

export interface Secrets {
  signing: SigningKeys;
  /** The X25519 key that opens the bundles or receipts sent here. */
  exchangeKey: string;
  /** Keys the hash by which an erased ID is recognised. */
  idKey: string;
  /** The main desk, once a station or branch has pinned it. */
  desk?: { signingKey: string; recipient: string };
  /** By signing key, a digest of the row that says what each station or branch may be sent. */
  peers?: Record<string, string>;
  /** Template keys by their id. */
  keys: Record<string, string>;
}

interface Grant {
  /** Newest first. There are two while the database is being encrypted anew. */
  databaseKeys: string[];
  /** Withheld from auditors. */
  ringKey?: string;
}

/** The kind is signed too, so that a station's key can never pass for the main desk's. */
export const endorsedText = ({ kind, signingKey }: Pick<RingBody, 'kind' | 'signingKey'>): string =>
  `${kind} ${signingKey}`;

/** The key ring, opened by one holder. Changes take effect through `Registry.transact`. */
export class KeyRing {
  body: RingBody;
  wraps: Record<string, Wrap>;
  #grant: Grant;
  #secrets: Secrets | null;
  #changed = false;
  #grantsStale = false;

  private constructor(
    body: RingBody,
    wraps: Record<string, Wrap>,
    grant: Grant,
    secrets: Secrets | null,
  ) {
    this.body = body;
    this.wraps = wraps;
    this.#grant = grant;
    this.#secrets = secrets;
  }

  static create(kind: RegistryKind, demo: boolean): KeyRing {
    const signing = newSigningKeys();
    const body = {
      id: randomUUID(),
      kind,
      demo,
      version: 0,
      signingKey: signing.publicKey,
      endorsement: null,
      holders: [],
      secrets: '',
    };
    const grant = { databaseKeys: [randomKey()], ringKey: randomKey() };
    return new KeyRing(body, {}, grant, {
      signing,
      exchangeKey: randomKey(),
      idKey: randomKey(),
      keys: {},
    });
  }

  /** Null if the passphrase is wrong. */
  static async open(file: RingFile, holder: Holder, passphrase: string): Promise<KeyRing | null> {
    const { body, wraps, signature } = file;
    const unwrapped = wraps[holder.id] && (await unwrap(wraps[holder.id], passphrase));
    if (!unwrapped) return null;

    const { pinnedKey, privateKey } = unwrapped;
    const trusted =
      pinnedKey === body.signingKey ||
      isSignedBy(pinnedKey, 'endorsement', endorsedText(body), body.endorsement ?? '');
    if (!trusted || !isSignedBy(body.signingKey, 'key ring', signedText(body), signature)) {
      throw new VeilmarkError('registry-damaged');
    }
    const grant = await unseal<Grant>(privateKey, holder.grant);
    const secrets = grant.ringKey ? decrypt<Secrets>(fromText(grant.ringKey), body.secrets) : null;
    return new KeyRing(body, wraps, grant, secrets);
  }

  get databaseKeys(): readonly string[] {
    return this.#grant.databaseKeys;
  }

  get holdsSecrets(): boolean {
    return this.#secrets !== null;
  }

  get secrets(): Readonly<Secrets> {
    if (!this.#secrets) throw new VeilmarkError('not-permitted', { role: 'auditor' });
    return this.#secrets;
  }

  get changed(): boolean {
    return this.#changed;
  }

  /** The one way to change the ring, so that no change goes unsaved. */
  edit(change: (secrets: Secrets, body: RingBody) => void): void {
    change(this.secrets, this.body);
    this.#changed = true;
  }

  holderNamed(name: string): Holder | undefined {
    return this.body.holders.find(
      (holder) => holder.role !== 'recovery' && holder.nameTag === nameTag(this.body.id, name),
    );
  }

  /** Adds a holder, or replaces the one with this id. */
  putHolder({
    id,
    name,
    role,
    publicKey,
    wrap,
  }: Omit<Account, 'role'> & Pick<Holder, 'role'>): void {
    this.removeHolder(id);
    this.body.holders.push({
      id,
      role,
      publicKey,
      nameTag: nameTag(this.body.id, name),
      grant: '',
    });
    this.wraps[id] = wrap;
    this.#changed = this.#grantsStale = true;
  }

  /** A former holder's old copy of the files must not open new ones, so the storage keys change. */
  removeHolder(id: string): void {
    if (!this.body.holders.some((holder) => holder.id === id)) return;
    this.body.holders = this.body.holders.filter((holder) => holder.id !== id);
    delete this.wraps[id];
    this.changeStorageKeys();
  }

  changeStorageKeys(): void {
    this.#grant = { databaseKeys: [randomKey(), ...this.databaseKeys], ringKey: randomKey() };
    this.#changed = this.#grantsStale = true;
  }

  /** Once the database is under its newest key. */
  dropOldDatabaseKeys(): void {
    this.#grant = { ...this.#grant, databaseKeys: this.databaseKeys.slice(0, 1) };
    this.#changed = this.#grantsStale = true;
  }

  /** Returns a function that undoes every change made after this call. */
  checkpoint(): () => void {
    const saved = structuredClone([this.body, this.wraps, this.#grant, this.#secrets] as const);
    return () => {
      [this.body, this.wraps, this.#grant, this.#secrets] = saved;
      this.#changed = this.#grantsStale = false;
    };
  }

  async toFile(): Promise<RingFile> {
    const { databaseKeys, ringKey } = this.#grant;
    for (const holder of this.#grantsStale ? this.body.holders : []) {
      holder.grant = await seal(
        holder.publicKey,
        holder.role === 'auditor' ? { databaseKeys } : this.#grant,
      );
    }
    this.body.secrets = encrypt(fromText(ringKey!), this.secrets);
    this.#changed = this.#grantsStale = false;
    const signature = signText(this.secrets.signing, 'key ring', signedText(this.body));
    return { format: RING_FORMAT, body: this.body, signature, wraps: this.wraps };
  }

  drop(): void {
    this.#grant = { databaseKeys: [] };
    this.#secrets = null;
  }
}
