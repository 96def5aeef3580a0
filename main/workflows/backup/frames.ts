// The framing of a backup file: lengths and AES-256-GCM. docs/formats.md has the layout.
import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { VeilmarkError } from '../../../shared/errors.ts';

const LENGTH_BYTES = 4;
const TAG_BYTES = 16;
const MAX_FRAME_BYTES = 16 * 2 ** 20;

/** Each file has a key of its own, so a frame's number is its nonce, and fixes its place. */
function nonceOf(frame: number): Buffer {
  const nonce = Buffer.alloc(12);
  nonce.writeUInt32BE(frame, 8);
  return nonce;
}

export function plainFrame(...parts: Uint8Array[]): Buffer {
  const frame = Buffer.concat([Buffer.alloc(LENGTH_BYTES), ...parts]);
  frame.writeUInt32BE(frame.length - LENGTH_BYTES);
  return frame;
}

/** Returns a function that makes each next frame. */
export function frameEncrypter(key: Uint8Array): (plain: Uint8Array) => Buffer {
  let frames = 0;
  return (plain) => {
    const cipher = createCipheriv('aes-256-gcm', key, nonceOf(frames++));
    return plainFrame(cipher.update(plain), cipher.final(), cipher.getAuthTag());
  };
}

export class FrameReader {
  readonly #file: FileHandle;
  #frames = 0;

  constructor(file: FileHandle) {
    this.#file = file;
  }

  /** Fewer than `length` only at the end of the file. */
  async bytes(length: number): Promise<Buffer> {
    const buffer = Buffer.allocUnsafe(length);
    let filled = 0;
    while (filled < length) {
      const { bytesRead } = await this.#file.read(buffer, filled, length - filled, null);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return buffer.subarray(0, filled);
  }

  async #exactly(length: number): Promise<Buffer> {
    if (length > MAX_FRAME_BYTES) throw new VeilmarkError('backup-damaged');
    const bytes = await this.bytes(length);
    if (bytes.length < length) throw new VeilmarkError('backup-cut-short');
    return bytes;
  }

  async plain(): Promise<Buffer> {
    return this.#exactly((await this.#exactly(LENGTH_BYTES)).readUInt32BE());
  }

  async decrypted(key: Uint8Array): Promise<Buffer> {
    const frame = await this.plain();
    try {
      const decipher = createDecipheriv('aes-256-gcm', key, nonceOf(this.#frames++), {
        authTagLength: TAG_BYTES,
      });
      decipher.setAuthTag(frame.subarray(-TAG_BYTES));
      const plain = decipher.update(frame.subarray(0, -TAG_BYTES));
      decipher.final();
      return plain;
    } catch {
      throw new VeilmarkError('backup-damaged');
    }
  }
}
