const EASTERN_DIGITS = /[٠-٩۰-۹]/g;

/** One spelling for an ID or an operator's or group's name, however it was typed or scanned. */
export function foldId(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) & 0xf))
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

// Letters whose accent Unicode does not separate, and Arabic forms that people type alike.
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
  ة: 'ه',
  ى: 'ي',
  ـ: '',
  '’': "'",
};

/** Blind to case and accents, for searching. */
export function foldForSearch(text: string): string {
  return foldId(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The calendar date here, as `YYYY-MM-DD`. */
export function localDate(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 10);
}
