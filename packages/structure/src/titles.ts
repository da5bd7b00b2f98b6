import { isAllCaps, isLower, isUpper, LETTER, type Vocabulary } from '@pdfx/languages';
import type { Line } from './lines.ts';

/** A title or a caption has at most this many characters: about two printed lines. */
export const MAX_TITLE_LENGTH = 180;
/** Words in a title whose case does not show that it is one. */
const MAX_PLAIN_WORDS = 10;
const MAX_TITLE_WORDS = 20;
const WORDS = new RegExp(`[${LETTER}][${LETTER}'’-]*`, 'g');

/** `title` is in capitals or title case. `phrase` is short and has no verb. */
export type Shape = 'title' | 'phrase' | 'sentence';

export function shapeOf(text: string, vocabulary: Vocabulary): Shape {
  const words = text.length <= MAX_TITLE_LENGTH ? text.match(WORDS) : null;
  if (!words || words.length > MAX_TITLE_WORDS || (isLower(words[0][0]) && !isUpper(words[0]))) return 'sentence';
  const isVerb = (word: string): boolean => vocabulary.has('verbs', word);
  const fitsTitle = (word: string): boolean => isUpper(word) || word.length < 3 || vocabulary.has('minorWords', word);
  const isCapitalised = isUpper(words[0]) && words.every(fitsTitle);
  if (!isCapitalised) return words.length > MAX_PLAIN_WORDS || words.some(isVerb) ? 'sentence' : 'phrase';
  const verbs = words.filter(isVerb);
  if (verbs.length === 0) return 'title';
  if (words.length > MAX_PLAIN_WORDS || !verbs.every(isUpper)) return 'sentence';
  // "Company May Terminate" is a title. In capitals, it could be a sentence as well.
  return isAllCaps(text) ? 'phrase' : 'title';
}

/** How a stretch of text ends: with a stop, with a colon, as an item of a list, or in mid-sentence. */
export type Ending = 'stop' | 'colon' | 'item' | 'comma' | 'open';

const CLOSERS = ' \u00a0"”’\')]»*';
const LAST_WORD = /([;,،؛]?)\s*([^\s;,،؛]+)$/;

export function lastWord(text: string, start: number, end: number): string {
  return LAST_WORD.exec(text.slice(Math.max(start, end - 24), end))?.[2] ?? '';
}

export function endingOf(text: string, start: number, end: number, vocabulary: Vocabulary): Ending {
  let last = end - 1;
  while (last > start && end - last < 5 && CLOSERS.includes(text[last]!)) last--;
  const mark = text[last]!;
  if ('.!?؟…'.includes(mark)) return 'stop';
  if (':—'.includes(mark) || (mark === '-' && text[last - 1] === ':')) return 'colon';
  if (';؛'.includes(mark)) return 'item';
  if (',،'.includes(mark)) return 'comma';
  const [, before, word] = LAST_WORD.exec(text.slice(Math.max(start, end - 12), end)) ?? [];
  if (!before || !vocabulary.has('conjunctions', word!)) return 'open';
  return ';؛'.includes(before) ? 'item' : 'comma';
}

export const lineEnding = ({ source, start, end }: Line, vocabulary: Vocabulary): Ending =>
  endingOf(source.text, start, end, vocabulary);
