import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';
import type { BackupSummary, RestorePlan } from '../../../shared/contract/backup.ts';
import { VeilmarkError } from '../../../shared/errors.ts';
import type { Task } from '../../../shared/progress.ts';
import { unwrap, wrapSchema } from '../../store/accounts.ts';
import {
  digest,
  fromText,
  isSignedBy,
  randomKey,
  seal,
  type SigningKeys,
  signText,
  unseal,
} from '../../store/crypto.ts';
import { plainSecret } from '../../store/printed-secret.ts';
import type { RingFile } from '../../store/ring-file.ts';
import { pace } from '../pace.ts';
import { frameEncrypter, FrameReader, plainFrame } from './frames.ts';

const MAGIC = Buffer.from('veilmark backup\n');
const FORMAT = 1;

/** What a backup says of itself, so that a restore can be planned without reading it all. */
export interface BackupHead extends BackupSummary, Pick<RestorePlan, 'keys' | 'operators'> {
  ring: RingFile;
  /** The last entry of its log. */
  log: { number: number; hash: string };
  databaseBytes: number;
}

export interface Backup {
  head: BackupHead;
  /** The database's file. It is known to be whole only once this has ended without an error. */
  database(task: Task): AsyncGenerator<Buffer>;
}

const lockSchema = z.object({ format: z.literal(FORMAT), wrap: wrapSchema, fileKey: z.string() });

/** Only the recovery key opens it: an operator who has since left must not. */
export async function* encodeBackup(
  head: BackupHead,
  signing: SigningKeys,
  database: AsyncIterable<Buffer>,
  task: Task,
): AsyncGenerator<Buffer> {
  const recovery = head.ring.body.holders.find(({ role }) => role === 'recovery')!;
  const fileKey = randomKey();
  const lock = JSON.stringify({
    format: FORMAT,
    wrap: head.ring.wraps[recovery.id],
    fileKey: await seal(recovery.publicKey, fileKey),
  });
  yield MAGIC;
  yield plainFrame(Buffer.from(lock));
  // Without this, damage to the lock would pass for a wrong recovery key.
  yield plainFrame(Buffer.from(digest(lock)));

  const encrypt = frameEncrypter(fromText(fileKey));
  const headText = JSON.stringify(head);
  yield encrypt(Buffer.from(headText));
  yield encrypt(Buffer.from(signText(signing, 'backup head', headText)));

  const contents = createHash('sha256').update(headText);
  let done = 0;
  for await (const chunk of database) {
    await pace(task, 'backing-up', done, head.databaseBytes);
    contents.update(chunk);
    yield encrypt(chunk);
    done += chunk.length;
  }
  yield encrypt(Buffer.from(signText(signing, 'backup', contents.digest('base64url'))));
}

async function readLock(frames: FrameReader): Promise<z.infer<typeof lockSchema>> {
  if (!MAGIC.equals(await frames.bytes(MAGIC.length))) throw new VeilmarkError('not-a-backup');
  const text = await frames.plain();
  if (digest(text) !== String(await frames.plain())) throw new VeilmarkError('backup-damaged');
  const lock = JSON.parse(String(text)) as { format: number };
  if (lock.format > FORMAT) throw new VeilmarkError('backup-newer');
  return lockSchema.parse(lock);
}

export async function decodeBackup(file: FileHandle, recoveryKey: string): Promise<Backup> {
  const frames = new FrameReader(file);
  const lock = await readLock(frames);
  const recovery = await unwrap(lock.wrap, plainSecret(recoveryKey));
  if (!recovery) throw new VeilmarkError('backup-wrong-key');
  const fileKey = fromText(await unseal<string>(recovery.privateKey, lock.fileKey));

  // Anyone can encrypt to the recovery key. Only the registry that it pins can sign.
  const requireSignature = async (purpose: string, text: string): Promise<void> => {
    const signature = String(await frames.decrypted(fileKey));
    if (!isSignedBy(recovery.pinnedKey, purpose, text, signature))
      throw new VeilmarkError('backup-damaged');
  };
  const headText = String(await frames.decrypted(fileKey));
  await requireSignature('backup head', headText);
  const head = JSON.parse(headText) as BackupHead;

  return {
    head,
    async *database(task) {
      const contents = createHash('sha256').update(headText);
      for (let done = 0; done < head.databaseBytes;) {
        await pace(task, 'checking-backup', done, head.databaseBytes);
        const chunk = await frames.decrypted(fileKey);
        contents.update(chunk);
        yield chunk;
        done += chunk.length;
      }
      await requireSignature('backup', contents.digest('base64url'));
    },
  };
}
