// A bundle or a receipt: a label, an age stream of CBOR frames, and a signature of both.
import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { ReadableStream as WebStream } from 'node:stream/web';
import { Decrypter, Encrypter } from 'age-encryption';
import { z } from 'zod';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { fromText, isSignedBy, signText, toText } from '../../store/crypto.ts';
import { writeStreamDurably } from '../../store/files.ts';
import type { Registry } from '../../store/registry.ts';
import { outputFile } from '../output-file.ts';
import { pace } from '../pace.ts';
import { decode, encode } from './cbor.ts';
import { ageIdentityOf, type PublicKeys, publicKeysOf } from './identity.ts';
import { type Label, LABEL_BYTES, labelText, readBytes, readLabel } from './label.ts';

type SealedKind = 'bundle' | 'receipt';

const SIGNATURE_BYTES = 64;
/** Tells a file that was cut short from one that was altered. */
const END_MARK = Buffer.from('\nveilmark end\n');
const TRAILER_BYTES = SIGNATURE_BYTES + END_MARK.length;
const LENGTH_BYTES = 4;
const MOST_GIBIBYTES = 16;
const MOST_FRAME_BYTES = 2 ** 28;
const CHUNK_BYTES = 2 ** 20;

type Frames = Iterable<unknown> | AsyncIterable<unknown>;

const streamOf = (chunks: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> =>
  WebStream.from(chunks) as ReadableStream<Uint8Array>;

function requireWithinLimit(fileBytes: number): void {
  if (fileBytes > MOST_GIBIBYTES * 2 ** 30)
    throw new VeilmarkError('transfer-too-large', { limit: MOST_GIBIBYTES });
}

async function* framed(...sources: Frames[]): AsyncGenerator<Uint8Array> {
  for (const source of sources) {
    for await (const frame of source) {
      const bytes = encode(frame);
      const length = Buffer.alloc(LENGTH_BYTES);
      length.writeUInt32BE(bytes.length);
      yield length;
      yield bytes;
    }
  }
}

/** `record` runs just before the file is signed, so that no usable file leaves unrecorded. */
export async function writeSealed(
  registry: Registry,
  { kind, file, to }: { kind: SealedKind; file: string; to: PublicKeys },
  frames: Frames,
  record?: () => Promise<void>,
): Promise<string> {
  const path = outputFile(registry, file);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new VeilmarkError('not-a-file', { path });
  const from = await publicKeysOf(registry);

  async function* contents(): AsyncGenerator<Uint8Array> {
    const label = Buffer.from(labelText(kind, { from, to: to.signingKey }));
    const digest = createHash('sha256').update(label);
    yield label;
    const encrypter = new Encrypter();
    encrypter.addRecipient(to.recipient);
    // The sender is named inside too, so that nobody can sign another's ciphertext as their own.
    const plain = streamOf(framed([from.signingKey], frames));
    let fileBytes = LABEL_BYTES + TRAILER_BYTES;
    for await (const chunk of await encrypter.encrypt(plain)) {
      requireWithinLimit((fileBytes += chunk.length));
      digest.update(chunk);
      yield chunk;
    }
    await record?.();
    yield fromText(signText(registry.ring.secrets.signing, kind, digest.digest('base64url')));
    yield END_MARK;
  }
  await writeStreamDurably(path, contents());
  return path;
}

/** A file whose signature is sound. Whether its signer is trusted is the caller's to say. */
export class SealedFile {
  readonly label: Label;
  readonly #file: string;
  readonly #signedBytes: number;
  #digest?: string;
  #bytesRead = 0;
  #plain?: ReadableStreamDefaultReader<Uint8Array>;
  #rest: Uint8Array = new Uint8Array();

  private constructor(file: string, label: Label, signedBytes: number) {
    this.#file = file;
    this.label = label;
    this.#signedBytes = signedBytes;
  }

  /** Reads the whole file once, so that nothing unsigned is ever decrypted or parsed. */
  static async check(file: string, kind: SealedKind, task: Task): Promise<SealedFile> {
    const label = await readLabel(file, kind);
    const { size } = statSync(file);
    requireWithinLimit(size);
    const signedBytes = size - TRAILER_BYTES;
    const trailer =
      signedBytes > LABEL_BYTES && (await readBytes(file, signedBytes, TRAILER_BYTES));
    if (!trailer || !trailer.subarray(SIGNATURE_BYTES).equals(END_MARK))
      throw new VeilmarkError('transfer-cut-short');

    const sealed = new SealedFile(file, label, signedBytes);
    const chunks = sealed.#ciphertext();
    while (!(await chunks.next()).done) await pace(task, 'checking-file', ...sealed.progress);
    const signature = toText(trailer.subarray(0, SIGNATURE_BYTES));
    if (!isSignedBy(label.from.signingKey, kind, sealed.#digest!, signature))
      throw new VeilmarkError('transfer-altered');
    return sealed;
  }

  get progress(): [done: number, total: number] {
    return [this.#bytesRead, this.#signedBytes];
  }

  /** The second reading must find the same bytes as the first, whose signature was checked. */
  async *#ciphertext(): AsyncGenerator<Uint8Array> {
    const digest = createHash('sha256');
    const range = { end: this.#signedBytes - 1, highWaterMark: CHUNK_BYTES };
    this.#bytesRead = 0;
    for await (const chunk of createReadStream(this.#file, range) as AsyncIterable<Buffer>) {
      digest.update(chunk);
      yield chunk.subarray(this.#bytesRead === 0 ? LABEL_BYTES : 0);
      this.#bytesRead += chunk.length;
    }
    const found = digest.digest('base64url');
    if ((this.#digest ??= found) !== found) throw new VeilmarkError('transfer-altered');
  }

  /** Decrypts it for `work`, which must read every frame and call `end` before it commits. */
  async read<Result>(registry: Registry, work: () => Promise<Result>): Promise<Result> {
    const ciphertext = this.#ciphertext();
    try {
      const decrypter = new Decrypter();
      decrypter.addIdentity(ageIdentityOf(registry));
      const plain = await orAltered(() => decrypter.decrypt(streamOf(ciphertext)));
      this.#plain = plain.getReader();
      await this.next(z.literal(this.label.from.signingKey));
      return await work();
    } finally {
      await ciphertext.return(undefined);
    }
  }

  async #take(length: number): Promise<Buffer> {
    const taken = Buffer.alloc(length);
    for (let filled = 0; filled < length;) {
      if (this.#rest.length === 0) {
        const { done, value } = await this.#plain!.read();
        if (done) throw new VeilmarkError('transfer-altered');
        this.#rest = value;
      }
      const part = this.#rest.subarray(0, length - filled);
      taken.set(part, filled);
      filled += part.length;
      this.#rest = this.#rest.subarray(part.length);
    }
    return taken;
  }

  next<Schema extends z.ZodType>(schema: Schema): Promise<z.output<Schema>> {
    return orAltered(async () => {
      const length = (await this.#take(LENGTH_BYTES)).readUInt32BE();
      if (length > MOST_FRAME_BYTES) throw new VeilmarkError('transfer-altered');
      return schema.parse(decode(await this.#take(length)));
    });
  }

  /** A run of frames, which a null ends. */
  async *run<Schema extends z.ZodType>(schema: Schema): AsyncGenerator<z.output<Schema>> {
    const frameOrEnd = schema.nullable();
    for (let frame; (frame = await this.next(frameOrEnd)) !== null;) yield frame;
  }

  end(): Promise<void> {
    return orAltered(async () => {
      if (this.#rest.length > 0 || !(await this.#plain!.read()).done)
        throw new VeilmarkError('transfer-altered');
    });
  }
}

/** The libraries' own errors become one cause. The disk's faults keep theirs. */
async function orAltered<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof VeilmarkError || 'syscall' in Object(cause)) throw cause;
    throw new VeilmarkError('transfer-altered', {}, { cause });
  }
}
