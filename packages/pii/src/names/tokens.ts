import { matchAt } from '@pdfx/languages';
import { holdsAt } from '../text/patterns.ts';
import { ARABIC, isDigit, LOWER, UPPER } from '../text/view.ts';
import type { Span } from '../types.ts';
import { CLASS_FLAGS, has, Is } from './lexicon.ts';
import type { Traits } from './tagger/traits.ts';

export interface Token extends Span {
  word: Traits;
}

/** Words side by side that could be in a name: `tokens` from `from` up to `to`. The others are their context. */
export interface Run {
  tokens: readonly Token[];
  from: number;
  to: number;
}

export interface Source {
  text: string;
  /** Marks the characters of values of other kinds. Each such value is read as one number. */
  taken: Uint8Array;
  lookUp(written: string): Traits;
}

const LETTER = `[${UPPER}${LOWER}]`;
const TOKEN = new RegExp(
  [
    // "S/o", "Don't", a title that lost its space, and a French word that lost its vowel.
    `[a-zA-Z]/[oO]\\b|[A-Za-z]{1,6}[nN]'[tT]\\b|(?:Mmes?|Mlle)(?=[A-Z][a-z])|(?:[cdjlmnst]|(?:[Ll]ors|[Pp]uis|[Jj]us|[Qq]uoi)qu|[Qq]u|[CJLS]|[DMNT](?='[a-z]))'(?=${LETTER})`,
    // "J.", "J.-P.", "K.S.R."
    `[${UPPER}](?:\\.-?[${UPPER}](?!${LETTER})){0,4}(?:\\.|(?![${UPPER}${LOWER}\\d]|['-]${LETTER}{2}))`,
    // "O'Neil", "al-Sayed", "Anne-Marie"
    `(?:[ae]l-)?[${UPPER}][${UPPER}${LOWER}\\d]{0,30}(?:(?:-\\n?|'(?![sStTmd]\\b|ll|ve|re\\b))${LETTER}{1,30}){0,3}`,
    `'[sS]\\b|[${LOWER}]${LETTER}{0,30}(?:-[${LOWER}]{1,30}){0,3}`,
    `[${ARABIC}]{1,30}|\\d[\\da-z]{0,30}(?:[.,/-]\\d{1,30}){0,4}|\\.{2,}|_+|[^ ]`,
  ].join('|'),
  'g',
);
/** Where a sentence does not end: "Mr.", "Mohd.". */
const SHORT_FORM = /^(?:.{1,4}|messrs)$/;
const CLIPPED_NAMES = new Set(['mohd', 'md', 'abd', 'wm', 'chas', 'thos', 'st', 'ste']);
/** A line that ends in mid-sentence: after a small word, or where it fills the page. A longer one is a paragraph. */
const WRAPPED = /(?<=(?:(?:^|\n)[^\n\t]{48,120}[^\n\t.:;?!]|[^\n\t]{48} [a-z]{1,12}) ?)\n(?![^\n:]{0,24}:|\n)/y;
const HAS_DIGIT = /\d/;

/** In characters: how far before a seed its context starts. */
const REACH = 64;
/** In tokens: how far the tagger looks to each side of a run. */
export const CONTEXT = 4;
/** No name is longer, and the bound keeps the work on a page of capitals linear. */
const MAX_LATIN_RUN = 24;

export const isCapitalised = (token: Token | undefined): boolean =>
  token !== undefined && has(token.word, Is.Capitalised);

/** A short line too can end within a name, after a given name or an initial. */
function breaksName({ text, lookUp }: Source, tokens: readonly Token[], offset: number): boolean {
  const last = tokens.at(-1)?.word;
  if (!last || !has(last, Is.Capitalised) || !has(last, Is.Given | Is.Initial) || has(last, Is.Frequent | Is.Place)) {
    return false;
  }
  const before = tokens.at(-2)?.word;
  if (before && has(before, Is.Capitalised) && has(before, Is.Given) && !has(last, Is.Initial)) return false;
  const next = lookUp(matchAt(TOKEN, text, offset + 1)?.[0] ?? '\n');
  return has(next, Is.Capitalised) && !has(next, Is.Ordinary | Is.Initial | Is.Place);
}

/** A hyphen that joins a name to a role, as in "Respondent-Rao", parts two words. */
function withoutRole(written: string, lookUp: Source['lookUp']): string {
  if (!written.includes('-') || written.length < 3 || has(lookUp(written), CLASS_FLAGS)) return written;
  const parts = written.split('-');
  return parts.some((part) => has(lookUp(part), Is.Role) && !has(lookUp(part), Is.BorneByMany)) ? parts[0]! : written;
}

/** Adds the token at or after an offset, unless it is only a soft line end. Gives the offset after it. */
function readToken(source: Source, tokens: Token[], offset: number): number {
  const { text, taken, lookUp } = source;
  const match = matchAt(TOKEN, text, offset);
  if (!match) return text.length;
  const start = match.index;
  const written = withoutRole(match[0], lookUp);
  let end = start + written.length;
  if (written === '\n' && (holdsAt(WRAPPED, text, start) || breaksName(source, tokens, start))) return end;
  if (taken[start]) while (taken[end]) end++;
  const isNumber = taken[start] || isDigit(written.charCodeAt(0)) || (written.length > 1 && HAS_DIGIT.test(written));
  const word = lookUp(isNumber ? '0' : written === '\0' ? '\n' : written);
  if (
    text[end] === '.' &&
    (has(word, Is.Title) || word.text[1] === '/' ? SHORT_FORM.test(word.text) : CLIPPED_NAMES.has(word.text))
  )
    end++;
  tokens.push({ start, end, word });
  return end;
}

/** The index after the run that starts at a token, or the same index if none does. */
function endOfRun(tokens: readonly Token[], from: number): number {
  let to = from;
  if (has(tokens[from]!.word, Is.Arabic)) {
    while (tokens[to] && has(tokens[to]!.word, Is.Arabic)) to++;
    return to;
  }
  const isParticle = (at: number): boolean => at > from && at < tokens.length && has(tokens[at]!.word, Is.Particle);
  while (to - from < MAX_LATIN_RUN) {
    if (isCapitalised(tokens[to])) to++;
    else if (isParticle(to) && isCapitalised(tokens[to + 1])) to += 2;
    else if (isParticle(to) && isParticle(to + 1) && isCapitalised(tokens[to + 2])) to += 3;
    else break;
  }
  return to;
}

/** The runs that hold one of the offsets. Text that is far from all of them is not read. */
export function runsAt(source: Source, offsets: readonly number[]): Run[] {
  const { text } = source;
  const seeds = Int32Array.from(offsets).sort();
  const runs: Run[] = [];
  for (let next = 0; next < seeds.length; ) {
    const tokens: Token[] = [];
    let seed = next;
    let offset = Math.max(0, seeds[next]! - REACH);
    for (let quiet = 0; offset < text.length && (quiet < CONTEXT || (seeds[next] ?? Infinity) - REACH <= offset); ) {
      offset = readToken(source, tokens, offset);
      const isInRun =
        quiet === 0 && tokens.length > 0 && has(tokens.at(-1)!.word, Is.Capitalised | Is.Particle | Is.Arabic);
      quiet = isInRun ? 0 : quiet + 1;
      for (; next < seeds.length && seeds[next]! < offset; next++) quiet = 0;
    }
    if (offset >= text.length) next = seeds.length;
    for (let from = 0; from < tokens.length; ) {
      const to = endOfRun(tokens, from);
      while (seed < next && seeds[seed]! < tokens[from]!.start) seed++;
      if (to > from && seed < next && seeds[seed]! < tokens[to - 1]!.end) runs.push({ tokens, from, to });
      from = Math.max(to, from + 1);
    }
  }
  return runs;
}

export const tokensOf = ({ tokens, from, to }: Run): Token[] => tokens.slice(from, to);
