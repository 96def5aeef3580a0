// Every file that is carried between a desk and a station starts with a label in the clear.
import { open, stat } from 'node:fs/promises';
import { z } from 'zod';
import { VeilmarkError } from '../../../shared/errors.ts';
import { publicKeysSchema } from './identity.ts';

const FORMAT = 1;
export const LABEL_BYTES = 256;

export type FileKind = 'request' | 'bundle' | 'receipt';

const labelSchema = z.object({ from: publicKeysSchema, to: z.string().nullable() });
/** `to` is a signing key. A request is for whichever desk approves it. */
export type Label = z.infer<typeof labelSchema>;

export function labelText(kind: FileKind, { from, to }: Label): string {
  const { signingKey, recipient } = from;
  const json = JSON.stringify({ from: { signingKey, recipient }, to });
  return `${`veilmark ${kind} ${FORMAT}\n${json}`.padEnd(LABEL_BYTES - 1)}\n`;
}

/** Up to `length` bytes. */
export async function readBytes(file: string, position: number, length: number): Promise<Buffer> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(length), 0, length, position);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** What it says is only a claim until a signature or a code bears it out. */
export async function readLabel(file: string, wanted: FileKind): Promise<Label> {
  if (!(await stat(file)).isFile()) throw new VeilmarkError('not-a-file', { path: file });
  const text = (await readBytes(file, 0, LABEL_BYTES)).toString('latin1');
  if (`veilmark ${wanted} ${FORMAT}`.startsWith(text))
    throw new VeilmarkError('transfer-cut-short');
  const [, found = 'other', format, json] = /^veilmark (\w+) (\d+)\r?\n(.*)/.exec(text) ?? [];
  if (found !== wanted) throw new VeilmarkError('transfer-wrong-kind', { found, wanted });
  if (Number(format) > FORMAT) throw new VeilmarkError('transfer-newer');
  try {
    return labelSchema.parse(JSON.parse(json));
  } catch {
    throw new VeilmarkError(text.length < LABEL_BYTES ? 'transfer-cut-short' : 'transfer-altered');
  }
}
