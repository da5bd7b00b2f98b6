import { wordsOf } from '../language/vocabulary.ts';
import { holdsAt, matchAt } from '../text/patterns.ts';
import { LOWER, UPPER } from '../text/view.ts';
import { has, Is, type Lexicon, type Word } from './lexicon.ts';

const LETTER = `[${UPPER}${LOWER}]`;
/** Initials, or a word with a capital: "J.-P", "O'Neil", "al-Sayed", "Anne-Marie". */
const CAPITALISED = new RegExp(
  `(?<![${UPPER}${LOWER}\\d])(?:[${UPPER}](?:\\.-?[${UPPER}](?!${LETTER})){1,3}|(?:[ae]l-)?(?![A-Z]'[a-z]|[LJCSN]')[${UPPER}]${LETTER}{0,30}(?:(?:-\\n?|'(?![sStTmd]\\b|ll|ve|re\\b))${LETTER}{1,30}){0,3})(?![${UPPER}${LOWER}\\d])|(?<=\\bMmes?|\\bMlle)[${UPPER}]${LETTER}{0,30}`,
  'g',
);
const JOINED_HONORIFIC = /(?:Mmes?|Mlle)(?=[A-Z])/y;
const PARTICLES = / ([a-z]{1,5})[ '](?:([a-z]{1,3})[ '])?/y;
/** No name is longer, and the bound keeps the work on a page of capitals linear. */
const MAX_RUN = 24;

/** A line can end within a name, after a given name or an initial. */
const continuesName = (last: Word, next: Word): boolean =>
  has(last, Is.Given | Is.Initial) &&
  !has(last, Is.Frequent | Is.Place) &&
  !has(next, Is.Ordinary | Is.Initial | Is.Place);

const endsFullName = (run: readonly Word[]): boolean =>
  run.length > 1 && has(run.at(-2)!, Is.Given) && !has(run.at(-1)!, Is.Initial);

function joins(text: string, run: readonly Word[], next: Word): boolean {
  const last = run.at(-1)!;
  const { start } = next;
  const from = has(last, Is.Initial) && text[last.end] === '.' ? last.end + 1 : last.end;
  if (start - from === 1 && text[from] === '\n') return continuesName(last, next) && !endsFullName(run);
  if (start - from <= 1) return start === from || text[from] === ' ';
  if (start - from === 2) return text[from] === ' ' && text[from + 1] === ' ';
  if (start - from > 12) return false;
  const between = matchAt(PARTICLES, text, from);
  const particles = wordsOf('particles');
  return between?.[0].length === start - from && particles.has(between[1]!) && particles.has(between[2] ?? between[1]!);
}

/** Calls `visit` with each run of capitalised words that stand side by side on a line. */
export function forEachRun(text: string, taken: Uint8Array, lexicon: Lexicon, visit: (run: Word[]) => void): void {
  let run: Word[] = [];
  CAPITALISED.lastIndex = 0;
  for (let match = CAPITALISED.exec(text); match; match = CAPITALISED.exec(text)) {
    const start = match.index;
    if (taken[start]) continue;
    if (text[start] === 'M' && holdsAt(JOINED_HONORIFIC, text, start)) {
      CAPITALISED.lastIndex = start + 1;
      continue;
    }
    const word = { start, end: start + match[0].length, text: match[0], flags: lexicon(match[0]) };
    if (run.length > 0 && (run.length === MAX_RUN || !joins(text, run, word))) {
      visit(run);
      run = [];
    }
    run.push(word);
  }
  if (run.length > 0) visit(run);
}
