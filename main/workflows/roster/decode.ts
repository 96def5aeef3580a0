import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { VeilmarkError } from '../../../shared/errors.ts';

// A list of names is too little text for a detector that counts letter pairs. So a file that is
// not Unicode is read as Western or Arabic only if every word then looks like one.

const SMALL = 'a-zàáâãäåæçèéêëíîïñóôõöøúüß';
const CAPITAL = 'A-ZÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÚÜß';
const PREFIX = 'Ma?c|[OoDdLlNnM]’|[A-Z][a-z]+’(?=s$)';
const WESTERN_WORD = new RegExp(
  `^(?=.*[A-Za-z]|.$)(${PREFIX})?([${CAPITAL}]?[${SMALL}]+|[${CAPITAL}]+)$`,
);
/** What ř, ő, ă, ń, ć and č turn into when a Central European file is read as Western. */
const CENTRAL_EUROPEAN = /ø[áéí]|õ(?!e)|ã[^eos]|ñ(?![aeiouáéíóú])|[^ ]æ$|[aeiouá]è$|^è(?!ve)./i;
const ARABIC_WORD = /^[ء-ْپچژگک]+$/;
/** Greek or Cyrillic capitals read as Arabic letters too, but never as these. */
const COMMON_ARABIC = /[لمنهوي]/;
const SAME_IN_BOTH = /^([ -~]*|[–—‘’…°€£§·]+|N[°º])$/;

const READS_WELL: Record<string, (words: string[]) => boolean> = {
  'windows-1252': (words) =>
    words.every((word) => WESTERN_WORD.test(word) && !CENTRAL_EUROPEAN.test(word)),
  'windows-1256': (words) =>
    words.every((word) => ARABIC_WORD.test(word)) && words.some((word) => COMMON_ARABIC.test(word)),
};

function accentedWords(text: string): string[] {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/[^\s!-@[-`{-~“”«»،؛]+/g))
    if (!SAME_IN_BOTH.test(word)) words.add(word);
  return [...words];
}

function encodingOf(bytes: Buffer): string | undefined {
  if (isUtf8(bytes)) return 'utf-8';
  if (/^(fffe|feff)$/.test(bytes.toString('hex', 0, 2))) return 'utf-16';
  return Object.keys(READS_WELL).find((encoding) =>
    READS_WELL[encoding](accentedWords(iconv.decode(bytes, encoding))),
  );
}

/** A text file's characters. An encoding that the bytes leave in doubt is asked for, not guessed. */
export function decodeText(bytes: Buffer, named?: string): string {
  const encoding = named ?? encodingOf(bytes);
  const text = encoding && iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : null;
  if ((text ?? bytes).includes('\0')) throw new VeilmarkError('roster-unreadable');
  if (text === null || text.includes('\uFFFD')) throw new VeilmarkError('roster-encoding');
  return text;
}
