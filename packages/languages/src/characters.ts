// Classes are spelled out because `\p{L}` takes a millisecond to compile, and `\b` and `\d` see no Arabic.
export const LETTER: string =
  'A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u05ff\\u0620-\\u065f\\u066e-\\u06d3\\u0900-\\u1fff';
export const DIGIT: string = '0-9\\u0660-\\u0669\\u06f0-\\u06f9';
export const DASH: string = '\\-\\u00ad\\u2010-\\u2015\\u2212';

const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const NOT_ASCII = /[^ -~]/;
/** Accents, Arabic vowel marks and hamzas, and the tatweel that stretches a word. */
const MARKS = /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640/g;
const VARIANTS: Record<string, string> = { ى: 'ي', ی: 'ي', ة: 'ه', ک: 'ك', '’': "'" };

/** Arabic and Persian digits as 0 to 9. Every character keeps its offset. */
export const asciiDigits = (text: string): string =>
  text.replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) & 15));

/** One spelling for a word, whatever its case, accents, digits and Arabic letter variants. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  const plain = text.normalize('NFKD').replace(MARKS, '').toLowerCase();
  return asciiDigits(plain).replace(/[ىیةک’]/g, (letter) => VARIANTS[letter]!);
}

const NOT_ALPHANUMERIC = new RegExp(`[^${LETTER}${DIGIT}]+`, 'g');

/** Only the letters and digits of a text, folded. */
export const skeleton = (text: string): string => fold(text).replace(NOT_ALPHANUMERIC, '');

/** Whether a text has a lower-case letter. Past the end of a text there is none. */
export const isLower = (text: string | undefined): boolean => text !== undefined && text !== text.toUpperCase();
export const isUpper = (text: string | undefined): boolean => text !== undefined && text !== text.toLowerCase();
export const isLowerAscii = (code: number): boolean => code >= 97 && code <= 122;

export function startsInLowerCase(text: string): boolean {
  const code = text.charCodeAt(0);
  return code < 128 ? isLowerAscii(code) : isLower(text[0]);
}

export const isAllCaps = (text: string): boolean => isUpper(text) && !isLower(text);
export const isRightToLeft = (text: string): boolean => /[\u05d0-\u05ea\u0620-\u064a]/.test(text);

/** Matches a sticky pattern at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * Every match of a global pattern that matches no empty text. `matchAll` runs a copy of the pattern, which V8 may
 * compile anew: for one made of word lists, that costs more than the search.
 */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match?.[0]; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The offset after whatever a sticky pattern matches at `at`. */
export function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

const isSpace = (code: number): boolean => code <= 32 || code === 0xa0 || code === 0x202f;

export function skipSpace(text: string, at: number, end: number = text.length): number {
  while (at < end && isSpace(text.charCodeAt(at))) at++;
  return at;
}

export function trimEnd(text: string, start: number, end: number): number {
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return end;
}
