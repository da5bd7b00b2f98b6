import { asciiDigits, DIGIT, LETTER } from './characters.ts';
import { romanValue } from './labels/numerals.ts';
import { OTHER_LANGUAGES } from './other-languages.ts';
import { oneOf } from './phrases.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface PageNumber {
  /** As printed, without the words and marks around it: "21", "vii", "A-3". */
  label: string;
  /** What counts up from page to page: the 3 of "A-3". */
  value: number;
  /** What shows that it is a page number: the word for a page, or dashes on both sides. */
  mark: 'word' | 'dashes' | undefined;
  /** It says how many pages there are. */
  hasTotal: boolean;
}

/** In characters: "- Pagina 1000 van 1200 -". */
const MAX_LENGTH = 29;

const NUMBER = `[${DIGIT}]{1,4}`;
const ROMAN = '(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})';
const ORNAMENTS = '[-–—()[\\]|·•~ ]*';

/** The source of a pattern for a label as a table of contents gives it: 7, vii, A-7. It minds case. */
export const PAGE_LABEL: string = `(?:(?:[A-Z]{1,3}-)?${NUMBER}|${ROMAN})`;
// Quick tests that most texts fail.
const MAY_HOLD_LABEL = new RegExp(`[${DIGIT}]|\\b[ivxl]+\\b`, 'i');
const NUMBER_AFTER_WORD = new RegExp(`[^ ${DIGIT}] ?${NUMBER}(?:$|[ /|])`);
const WHOLE_LABEL = new RegExp(`^${PAGE_LABEL}$`);

function compile(vocabulary: Vocabulary): Record<'alone' | 'within', RegExp> {
  const words = vocabulary.topic('furniture');
  const pageWords = [...words.words('pageWords'), ...OTHER_LANGUAGES.pageWords];
  const page = oneOf(pageWords);
  const label = `(?:[a-z]{1,3} ?[-–] ?|[a-z])?${NUMBER}|${ROMAN}`;
  const total = ` ?(?:${words.phrases('pageTotalWords')}|[/|]) ?${NUMBER}`;
  // After the word for a page, any short word between two numbers is that language's "of".
  const anyTotal = ` ?(?:[${LETTER}]{1,4}|[/|]) ?${NUMBER}`;
  // Among other words, "p. 5" is a citation.
  const fullWord = oneOf(pageWords.filter((word) => word.length > 2));
  return {
    alone: new RegExp(
      `^${ORNAMENTS}(?:(${page}) ?[:|]? ?(${label})(${anyTotal})?|(${label})(${total})?( ?\\| ?${page})?)${ORNAMENTS}$`,
      'i',
    ),
    within: new RegExp(`(?:^|[ |(-])${fullWord} ?(${NUMBER})(?:(${anyTotal})(?=$|[ )])|(?=$| [-–|]))`, 'i'),
  };
}

/** The number that a label counts with. */
export const pageValue = (label: string): number => Number(/\d+$/.exec(asciiDigits(label))?.[0] ?? romanValue(label));

/** Whether a text is a label as a table of contents gives it. A capital "IV" or "B2" numbers other things too. */
export const isPageLabel = (text: string): boolean => WHOLE_LABEL.test(text);

/** Reads a text that could be a page number and nothing else: "7", "- vii -", "A-3", "Page 7 of 20". */
export function readPageNumber(text: string, vocabulary: Vocabulary): PageNumber | undefined {
  const match =
    text.length > MAX_LENGTH || !MAY_HOLD_LABEL.test(text) ? null : vocabulary.compiled(compile).alone.exec(text);
  if (!match) return undefined;
  const [, wordBefore, named, namedTotal, bare, bareTotal, wordAfter] = match;
  const label = (named ?? bare)!;
  const dashes = /^[-–—].*[-–—]$/.test(text) ? 'dashes' : undefined;
  const mark = wordBefore || wordAfter ? 'word' : dashes;
  return { label, value: pageValue(label), mark, hasTotal: Boolean(namedTotal ?? bareTotal) };
}

/** Finds the page number that a header or a footer names among other words: "Lease - Page 3 of 75". */
export function findPageNumber(text: string, vocabulary: Vocabulary): PageNumber | undefined {
  if (!NUMBER_AFTER_WORD.test(text)) return undefined;
  const [, label, total] = vocabulary.compiled(compile).within.exec(text) ?? [];
  return label === undefined ? undefined : { label, value: pageValue(label), mark: 'word', hasTotal: Boolean(total) };
}
