import { isAllCaps, isLower, isUpper, LETTER } from './characters.ts';
import type { Vocabulary } from './languages/vocabulary.ts';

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
  if (!words || words.length > MAX_TITLE_WORDS) return 'sentence';
  const [first] = words;
  if (isLower(first[0]!) && !isUpper(first)) return 'sentence';
  const hasVerb = words.some((word) => vocabulary.has('verbs', word));
  const isCapitalised =
    isUpper(first) && words.every((word) => isUpper(word) || vocabulary.has('minorWords', word) || word.length < 3);
  if (isCapitalised && !hasVerb) return 'title';
  if (words.length > MAX_PLAIN_WORDS) return 'sentence';
  if (isCapitalised && !isAllCaps(text) && words.every((word) => isUpper(word) || !vocabulary.has('verbs', word))) {
    return 'title';
  }
  return hasVerb && !isAllCaps(text) ? 'sentence' : 'phrase';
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
