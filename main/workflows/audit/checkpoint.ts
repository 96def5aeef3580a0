import { readFileSync, statSync } from 'node:fs';
import { VeilmarkError } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { LogEntry } from '../../store/audit-log.ts';
import { fromText } from '../../store/crypto.ts';
import type { Registry } from '../../store/registry.ts';
import type { Note } from './findings.ts';

const CHECKPOINT = /VM-([\dA-F]{8})-(\d{1,15})-[\dA-F]{32}/;

const registryMark = ({ ring }: Registry): string => ring.body.id.slice(0, 8).toUpperCase();

/** Short enough to copy from paper: the registry, an entry's number and 128 bits of its hash. */
export function checkpointAt(registry: Registry, entry: LogEntry | undefined): string {
  const hash = fromText(entry?.hash ?? '').toString('hex', 0, 16);
  return `VM-${registryMark(registry)}-${entry?.number ?? 0}-${hash.padEnd(32, '0').toUpperCase()}`;
}

export function readReport(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile()) throw new VeilmarkError('not-a-file');
  if (stats.size > LIMITS.reportMegabytes * 2 ** 20) throw new VeilmarkError('checkpoint-absent');
  return readFileSync(file, 'utf8');
}

/** Tests the first checkpoint in a text, which in a report is its own, and returns it. */
export function testCheckpoint(registry: Registry, text: string, note: Note): string {
  const found = CHECKPOINT.exec(text.replace(/\s/g, '').toUpperCase());
  if (!found) throw new VeilmarkError('checkpoint-absent');
  const [checkpoint, mark, number] = found;
  if (mark !== registryMark(registry)) throw new VeilmarkError('checkpoint-foreign');
  const [entry] = registry.log.after(Number(number) - 1, 1);
  if (checkpointAt(registry, entry) !== checkpoint)
    note('log-rolled-back', { entry: Number(number) });
  return checkpoint;
}
