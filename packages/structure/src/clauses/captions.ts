import { WordFlag, wordCount, wordEnd, wordFlags, wordStart, wordsBefore } from '@pdfx/core/internal';
import {
  bulletLength,
  DASH,
  isAllCaps,
  isLower,
  isUpper,
  matchAt,
  skip,
  skipSpace,
  trimEnd,
  type Vocabulary,
} from '@pdfx/languages';
import { isScanned, isShorter, type Line, lengthOfParagraph, nextParagraph, rangeOf } from '../lines.ts';
import type { Marker } from '../markers.ts';
import { endingOf, lineEnding, MAX_TITLE_LENGTH, shapeOf } from '../titles.ts';
import type { Caption } from './model.ts';

/** Capitals up to this many can be an acronym in a sentence. */
const MAX_ACRONYM_LENGTH = 4;
const EMPHASIS = WordFlag.Bold | WordFlag.Underlined | WordFlag.Italic;
const SPACED_DASH = new RegExp(`\\s[${DASH}]{1,2}\\s|—`);
/** "TERM The lease runs..." */
const CAPITALS_BEFORE_SENTENCE = /[A-Z][A-Z &,'’/-]{3,60}(?= ([A-Z][a-z]+) )/y;
const AFTER_CAPTION = new RegExp(`[\\s.:\\]⁰¹²³⁴-⁹*†‡${DASH}]{0,12}`, 'y');
/** The mark of a footnote at the end of a caption. */
const TRAILING_MARKS = /(?:\s?[⁰¹²³⁴-⁹*†‡]+|\(\*+\))$/;
/** Words in a sentence that its type alone can make a caption, where no mark ends it. */
const MAX_UNENDED_WORDS = 8;
const OPTIONAL = /\[[A-Z][^[\].]{2,60}\.\]? \S/y;
const QUOTE = /["“«‘]/y;

const compile = (vocabulary: Vocabulary) => ({
  /** A stop or colon that ends a caption. The stops of "U.S." and "No. 5" do not. */
  stop: new RegExp(
    `\\.(?<!\\b(?:[A-Za-z]\\.[A-Za-z]|${vocabulary.phrases('captionAbbreviations')})\\.)(?=[\\s\\]⁰¹²³⁴-⁹]|$|[A-Z][a-z]|\\(a\\)|[${DASH}])(?! [a-z]{2})|\\s?:`,
  ),
  defining: new RegExp(`(?:${vocabulary.any('auxiliaries')} )?${vocabulary.any('definingVerbs')}`, 'iy'),
  leadIn: new RegExp(`${vocabulary.any('leadInWords')} `, 'iy'),
});

/** The end of the bold, underlined or italic words at `start`. */
export function emphasisEnd(line: Line, start: number): number {
  const { source, paragraphEnd } = line;
  const count = wordCount(source);
  let word = start === line.start ? line.word : wordsBefore(source, start + 1) - 1;
  const style = count > 0 ? wordFlags(source, word) & EMPHASIS : 0;
  if (style === 0) return start;
  const limit = Math.min(paragraphEnd, start + 2 * MAX_TITLE_LENGTH);
  while (word + 1 < count && (wordFlags(source, word + 1) & style) === style && wordStart(source, word + 1) < limit)
    word++;
  return Math.min(wordEnd(source, word), paragraphEnd);
}

/** The places where a caption that starts at `start` can end, in the order in which to try them. */
function possibleEnds(
  lines: readonly Line[],
  index: number,
  line: Line,
  start: number,
  emphasis: number,
  vocabulary: Vocabulary,
): number[] {
  const { text } = line.source;
  const limit = Math.min(line.paragraphEnd, start + MAX_TITLE_LENGTH + 40);
  const stop = text.slice(start, limit).search(vocabulary.compiled(compile).stop);
  const end = stop >= 0 ? start + stop : line.paragraphEnd;
  const dash = text.slice(start, Math.min(end, limit)).search(SPACED_DASH);
  const ends = dash < 0 ? [end] : [end, start + dash];
  // Layout may have joined a caption's line with the paragraph below it.
  for (let at = index; at < index + 2 && lines[at]?.block === line.block && lines[at]!.end < end; at++) {
    const lineEnd = lines[at]!.end;
    const below = lines[at + 1];
    if (!below || below.opens || isLower(text[below.start]) || lineEnd <= start) continue;
    const changesCase =
      isAllCaps(text.slice(start, lineEnd)) &&
      lineEnd - start > MAX_ACRONYM_LENGTH &&
      !isAllCaps(text.slice(below.start, below.start + MAX_ACRONYM_LENGTH));
    if (changesCase) ends.unshift(lineEnd);
    else if (isShorter(lines[at]!, below)) ends.push(lineEnd);
  }
  const [capitals, opener] = matchAt(CAPITALS_BEFORE_SENTENCE, text, start) ?? [];
  if (opener && vocabulary.has('minorWords', opener)) ends.push(Math.min(end, start + capitals!.length));
  if (emphasis <= start || emphasis >= end || text[emphasis] !== ' ' || isLower(text[emphasis + 1])) return ends;
  // OCR misses the short pieces of an underline.
  return isScanned(line) ? [...ends, emphasis] : [emphasis, ...ends];
}

/** A line whose paragraph is cut at the next label, which no caption runs over. */
function cutAt(line: Line, following: Marker | undefined): Line {
  if (following?.line.block !== line.block || following.start >= line.paragraphEnd) return line;
  const paragraphEnd = trimEnd(line.source.text, line.start, following.start);
  return { ...line, end: Math.min(line.end, paragraphEnd), paragraphEnd };
}

/** Where a caption ends without the call of a footnote: raised digits, or stars. */
function withoutFootnoteMark({ source }: Line, start: number, end: number): number {
  const last = wordCount(source) > 0 ? wordsBefore(source, end) - 1 : -1;
  const isRaised =
    last >= 0 &&
    wordFlags(source, last) & WordFlag.Superscript &&
    /^\d+$/.test(source.text.slice(wordStart(source, last), end));
  const words = source.text.slice(start, end);
  // Stars alone stand for a withheld caption.
  const mark = /\*\*$/.test(words) ? 0 : (TRAILING_MARKS.exec(words)?.[0].length ?? 0);
  return trimEnd(source.text, start, isRaised ? Math.max(start, wordStart(source, last)) : end - mark);
}

/** "The Supplier:" above "(a) must keep…" starts the sentence of its items. */
function isLeadIn(
  lines: readonly Line[],
  index: number,
  following: Marker | undefined,
  vocabulary: Vocabulary,
): boolean {
  const line = lines[index]!;
  const below = lines[nextParagraph(lines, index)];
  if (!below || endingOf(line.source.text, line.start, line.paragraphEnd, vocabulary) !== 'colon') return false;
  const { text } = below.source;
  const start =
    following?.line === below ? following.next : below.start + bulletLength(text.slice(below.start, below.start + 3));
  return isLower(text[skipSpace(text, start)]);
}

function captionAt(
  lines: readonly Line[],
  index: number,
  at: number,
  following: Marker | undefined,
  vocabulary: Vocabulary,
): Caption | undefined {
  const line = cutAt(lines[index]!, following);
  const { text, kind } = line.source;
  // A bracket that opens an optional text is no part of its caption.
  const start = matchAt(OPTIONAL, text, at) ? at + 1 : at;
  if (isLower(text[start]) && !isUpper(text[start + 1])) return undefined;
  const { defining, leadIn } = vocabulary.compiled(compile);
  const emphasis = emphasisEnd(line, start);
  for (const possible of possibleEnds(lines, index, line, start, emphasis, vocabulary)) {
    if (possible - start > MAX_TITLE_LENGTH) continue;
    const hasMisreadStop = possible === emphasis && text[possible - 1] === ',' && isScanned(line);
    const end = withoutFootnoteMark(line, start, trimEnd(text, start, possible - Number(hasMisreadStop)));
    if (end <= start) continue;
    const next = Math.min(skip(AFTER_CAPTION, text, possible), line.paragraphEnd);
    const ending = endingOf(text, start, end, vocabulary);
    if (ending === 'item' || ending === 'comma' || matchAt(defining, text, next)) continue;
    const words = text.slice(start, end);
    const shape = shapeOf(words, vocabulary);
    // A quoted term opens a definition, unless more words of a title follow it.
    if (matchAt(QUOTE, text, start) && (shape !== 'title' || !/["”»’]\S* [A-Z]\w+$/.test(words))) continue;
    const isAlone = next === line.paragraphEnd;
    const standsOut = emphasis >= end && (isAlone ? possible >= line.paragraphEnd : emphasis <= next);
    const isStyled = (standsOut || (kind === 'heading' && isAlone)) && !isLower(words[0]);
    const isEnded = isAlone || text[end] === '.' || words.split(' ').length <= MAX_UNENDED_WORDS;
    if (shape === 'sentence' && !(isStyled && isEnded && !isAllCaps(words) && text[end] !== ':')) continue;
    if (!isStyled && shape === 'phrase' && text.slice(end, next).includes(':') && matchAt(leadIn, text, start))
      continue;
    if (isAlone && !isStyled && emphasis < end && isLeadIn(lines, index, following, vocabulary)) continue;
    return { range: rangeOf(line, start, end), next, isMarked: isStyled || shape === 'title' };
  }
  return undefined;
}

/** The caption after a label, or under a label that stands alone.  */
export function findCaption(
  lines: readonly Line[],
  marker: Marker,
  following: Marker | undefined,
  vocabulary: Vocabulary,
): Caption | undefined {
  if (marker.next < marker.line.end) return captionAt(lines, marker.index, marker.next, following, vocabulary);
  const below = marker.index + 1 < (following?.index ?? lines.length) ? lines[marker.index + 1]! : undefined;
  if (!below || below.source.kind === 'footnote') return undefined;
  const caption = captionAt(lines, marker.index + 1, below.start, following, vocabulary);
  // Under "Article 5", a first sentence that ends in a stop or colon is text, unless its type says otherwise.
  const isPunctuated = caption && /^\s?[.:]/.test(below.source.text.slice(caption.range.end, caption.next));
  return marker.word && isPunctuated && !caption.isMarked ? undefined : caption;
}

/** A short line of its own right above a label, where some drafters put the caption. */
export function captionAbove(lines: readonly Line[], { index }: Marker, vocabulary: Vocabulary): Caption | undefined {
  const line = lines[index - 1];
  if (!line?.opens || line.source.table || lengthOfParagraph(line) > MAX_TITLE_LENGTH / 2) return undefined;
  const { text } = line.source;
  const isTitle = lineEnding(line, vocabulary) === 'open';
  if (!isTitle || shapeOf(text.slice(line.start, line.end), vocabulary) === 'sentence') return undefined;
  return { range: rangeOf(line, line.start, line.end), next: line.end, isMarked: false };
}
