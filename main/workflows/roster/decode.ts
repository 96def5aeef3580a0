import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { VeilmarkError } from '../../../shared/errors.ts';
import { looksGarbled } from './garbled.ts';

/** What Excel saves as plain "CSV" in the West. Detectors misread so little text as names are. */
const EXCEL_CODE_PAGE = 'windows-1252';

/** A text file's characters. If they come out garbled, its encoding is asked for. */
export function decodeText(bytes: Buffer, named?: string): string {
  const isUtf16 = /^(fffe|feff)$/.test(bytes.toString('hex', 0, 2));
  const encoding = named ?? (isUtf16 ? 'utf-16' : isUtf8(bytes) ? 'utf-8' : EXCEL_CODE_PAGE);
  if (!iconv.encodingExists(encoding)) throw new VeilmarkError('roster-encoding');
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\0')) throw new VeilmarkError('roster-unreadable');
  if (text.includes('\uFFFD') || (!named && encoding === EXCEL_CODE_PAGE && looksGarbled(text)))
    throw new VeilmarkError('roster-encoding');
  return text;
}
