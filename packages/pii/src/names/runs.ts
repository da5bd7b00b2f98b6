import { wordsOf } from '../language/vocabulary.ts';
import { holdsAt, matchAt } from '../text/patterns.ts';
import { LOWER, lastAtMost, UPPER } from '../text/view.ts';
import type { Span } from '../types.ts';
import { has, Is, type Lexicon, type Word } from './lexicon.ts';

const LETTER = `[${UPPER}${LOWER}]`;
/** Initials, or a word with a capital: "J.-P", "O'Neil", "al-Sayed", "Anne-Marie". */
const CAPITALISED = new RegExp(
  `(?<![${UPPER}${LOWER}\\d])(?:[${UPPER}](?:\\.-?[${UPPER}](?!${LETTER})){1,3}|(?:[ae]l-)?(?![A-Z]'[a-z]|[LJCSN]')[${UPPER}]${LETTER}{0,30}(?:(?:-\\n?|'(?![sStTmd]\\b|ll|ve|re\\b))${LETTER}{1,30}){0,3})(?![${UPPER}${LOWER}\\d])|(?<=\\bMmes?|\\bMlle)[${UPPER}]${LETTER}{0,30}`,
  'g',
);
const SIMPLE_WORD = new RegExp(`[${UPPER}]${LETTER}{0,30}`, 'g');
/** In characters: how far before a seed its run is looked for. */
const REACH = 64;
const STARTS_A_FIELD = /(?<=^|[\n\t]|: )/y;
const ENDS_A_PASSAGE = /(?: [A-Z][\w.]{0,20})?\n\0/y;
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

/** "Smith, John", at the start of a line, a cell or a field. */
const isInverted = (text: string, surname: Word, given: Word): boolean =>
  (has(surname, Is.CommonSurname) || (has(surname, Is.Surname) && !has(surname, Is.Frequent | Is.Given | Is.Place))) &&
  has(given, Is.Given) &&
  (has(surname, Is.CommonSurname) || !has(given, Is.Place)) &&
  holdsAt(STARTS_A_FIELD, text, surname.start);

/** The same in a labelled cell or form field, where the lists need not know either word. */
const fillsFieldInverted = (text: string, surname: Word, given: Word): boolean =>
  [surname, given].every((word) => !has(word, Is.Ordinary | Is.Place | Is.Grammar | Is.LegalForm | Is.Month)) &&
  text.startsWith(': ', surname.start - 2) &&
  holdsAt(ENDS_A_PASSAGE, text, given.end);

function joins(text: string, run: readonly Word[], next: Word): boolean {
  const last = run.at(-1)!;
  const { start } = next;
  const from = has(last, Is.Initial) && text[last.end] === '.' ? last.end + 1 : last.end;
  if (start - from === 1 && text[from] === '\n') return continuesName(last, next) && !endsFullName(run);
  if (start - from <= 1) return start === from || text[from] === ' ';
  if (start - from === 2 && text[from] === ',')
    return run.length === 1 && (isInverted(text, last, next) || fillsFieldInverted(text, last, next));
  if (start - from === 2) return text[from] === ' ' && text[from + 1] === ' ';
  if (start - from > 12) return false;
  const between = matchAt(PARTICLES, text, from);
  const particles = wordsOf('particles');
  return between?.[0].length === start - from && particles.has(between[1]!) && particles.has(between[2] ?? between[1]!);
}

/** Adds the runs of capitalised words that start within a span. Gives the offset that it read up to. */
function readRuns(text: string, span: Span, taken: Uint8Array, lexicon: Lexicon, runs: Word[][]): number {
  let run: Word[] = [];
  for (let match = matchAt(CAPITALISED, text, span.start); match; match = CAPITALISED.exec(text)) {
    const start = match.index;
    if (taken[start]) continue;
    if (text[start] === 'M' && holdsAt(JOINED_HONORIFIC, text, start)) {
      CAPITALISED.lastIndex = start + 1;
      continue;
    }
    const word = { start, end: start + match[0].length, text: match[0], flags: lexicon(match[0]) };
    if (run.length > 0 && run.length < MAX_RUN && joins(text, run, word)) run.push(word);
    else if (start > span.end) return start;
    else {
      run = [word];
      runs.push(run);
    }
  }
  return text.length;
}

/** Where the capitalised words start that `isSeed` accepts. It is asked once for each word. */
export function seedOffsets(text: string, isSeed: (word: string) => boolean): number[] {
  const offsets: number[] = [];
  const answers = new Map<string, boolean>();
  for (let match = matchAt(SIMPLE_WORD, text, 0); match; match = SIMPLE_WORD.exec(text)) {
    const word = match[0];
    let answer = answers.get(word);
    if (answer === undefined) {
      answer = isSeed(word);
      answers.set(word, answer);
    }
    if (answer) offsets.push(match.index);
  }
  return offsets;
}

/** The runs of capitalised words, side by side on a line, that hold one of the sorted offsets. */
export function runsAt(text: string, seeds: readonly number[], taken: Uint8Array, lexicon: Lexicon): Word[][] {
  const runs: Word[][] = [];
  let read = 0;
  for (const seed of seeds) {
    if (seed >= read) read = readRuns(text, { start: Math.max(read, seed - REACH), end: seed }, taken, lexicon, runs);
  }
  return runs.filter((run) => seeds[lastAtMost(seeds, run.at(-1)!.end - 1)]! >= run[0]!.start);
}
