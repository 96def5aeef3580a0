import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { VeilmarkError } from '../../../shared/errors.ts';

const SAMPLE_BYTES = 2 ** 18;
const SMALL = 'a-zàáâãäåæçèéêëíîïñóôõöøúûüß';
const CAPITAL = 'A-ZÀÁÂÃÄÅÆÇÈÉÊËÍÎÏÑÓÔÕÖØÚÛÜß';
const PART = `([${CAPITAL}]?[${SMALL}]+|[${CAPITAL}]+)`;

/**
 * What a word with a byte above 127 looks like in each of Excel's code pages that a list of names
 * can tell apart. A detector that counts letter pairs misreads so little text.
 */
const PLAUSIBLE_WORDS: Record<string, RegExp> = {
  'windows-1252': new RegExp(
    `^(?=.*[A-Za-z]|.$)(?!.*[^ -~]{3})(Ma?c|[OoDdLlNnM]’|[A-Z][a-z]+’(?=s$))?${PART}$`,
  ),
  'windows-1256': /^[ء-ْپچژگک]+$/,
  'windows-1251': /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$(?<!\P{Script=Cyrillic}.*)/u,
};
const LONE_MARK = /^[–—‘’“”«»…°º€£§·]+$|^Nº$|^N°$/;

function plausible(sample: Buffer, encoding: string): boolean {
  const words = iconv.decode(sample, encoding).split(/[\s!-@[-`{-~“”«»،؛]+/);
  // The sample may end inside a word.
  return words
    .slice(0, sample.length < SAMPLE_BYTES ? undefined : -1)
    .every(
      (word) =>
        /^[ -~]*$/.test(word) || LONE_MARK.test(word) || PLAUSIBLE_WORDS[encoding].test(word),
    );
}

function encodingOf(bytes: Buffer): string | undefined {
  if (isUtf8(bytes)) return 'utf-8';
  const marked = chardet.detect(bytes.subarray(0, 4));
  if (marked?.startsWith('UTF-16')) return marked;
  const start = bytes.findIndex((byte) => byte > 127);
  const sample = bytes.subarray(bytes.lastIndexOf('\n', start) + 1).subarray(0, SAMPLE_BYTES);
  const [only, other] = Object.keys(PLAUSIBLE_WORDS).filter((name) => plausible(sample, name));
  return other ? undefined : only;
}

/** A text file's characters. An encoding that the bytes leave in doubt is asked for, not guessed. */
export function decodeText(bytes: Buffer, named?: string): string {
  const encoding = named ?? encodingOf(bytes);
  const text = encoding && iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : null;
  if ((text ?? bytes).includes('\0')) throw new VeilmarkError('roster-unreadable');
  if (text === null || text.includes('\uFFFD')) throw new VeilmarkError('roster-encoding');
  return text;
}
