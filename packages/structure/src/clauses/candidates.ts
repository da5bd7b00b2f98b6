import { WordFlag, wordBox, wordFlags } from '@pdfx/core';
import { isLower, isRightToLeft, isUpper, LETTER } from '../characters.ts';
import type { Vocabulary } from '../languages/vocabulary.ts';
import { indentOf, isScanned, type Line, lineBefore, pageOf } from '../lines.ts';
import { lengthBetween, type Marker, markerAt } from '../markers.ts';
import { endingOf, lastWord } from '../titles.ts';
import { type Caption, findCaption } from './captions.ts';

/** A label that may start a clause. */
export interface Candidate {
  marker: Marker;
  caption: Caption | undefined;
  /** What its surroundings say for it, apart from the sequence of numbers. Above 0, it looks like a clause. */
  evidence: number;
  page: number;
  indent: number;
  isBold: boolean;
  /** Whether OCR read it, so that its number may be wrong. */
  isScanned: boolean;
  /** The candidate on whose label or caption it follows straight, as the (a) of "5.1 Fees. (a) The...". */
  host: Candidate | undefined;
  /** The indent of the paragraph before it, if that has no label. */
  proseIndent: number | undefined;
  /** Whether the text before it ends in a colon. */
  isAnnounced: boolean;
  /** How many divisions and closing formulas stand before it. No list runs on from one part into the next. */
  part: number;
  /** Whether it is named, and the next labels with its word count on from it. */
  leadsRun: boolean;
}

/** Evidence, in the points that `moves.ts` also counts in. */
const WEIGHT = {
  opensParagraph: 2,
  afterShortLine: 1,
  afterFullLine: -2.5,
  afterPunctuation: 1,
  insideLine: -3,
  inMidSentence: -2.5,
  afterReferenceWord: -6,
  named: 2,
  lowerCaseName: -5,
  continuesSentence: -5,
  unpunctuated: -2.5,
  emphasised: 1,
  captioned: 1,
  nextIsInSentence: -3,
  inFootnote: -9,
  inDataTable: -6,
  noWords: -4,
  followsHost: 1,
} as const;

/** A line that stops this many points short of the next one's end was ended by its writer. */
const SHORT_BY = 40;
/** Characters of a table's row, or of its cells on average, below which it holds data and not clauses. */
const MIN_PROSE_CELL = 25;
/** Labels that can follow each other on one line: "5.1 Fees. (a) Rates. (i) The...". */
export const MAX_ON_A_LINE = 3;

const HAS_LETTER = new RegExp(`[${LETTER}]|^\\[\\*+\\]\\.?$`);

function endedEarly(before: Line, line: Line, after: Line | undefined): boolean {
  const { source } = line;
  const ending = wordBox(source, line.word - 1);
  if (ending.y1 === 0 || !after || after.block !== line.block) {
    return before.end - before.start < 0.75 * (line.end - line.start);
  }
  const full = wordBox(source, after.word - 1);
  return isRightToLeft(source.text.slice(line.start, line.end))
    ? ending.x0 - full.x0 > SHORT_BY
    : full.x1 - ending.x1 > SHORT_BY;
}

/** Whether a new paragraph starts here, judging by the text before. */
function evidenceBefore(lines: readonly Line[], { line, index, start }: Marker, vocabulary: Vocabulary): number {
  if (start > line.start) return WEIGHT.insideLine;
  const before = lineBefore(lines, index);
  if (!before) return WEIGHT.opensParagraph + WEIGHT.afterPunctuation;
  const { text } = before.source;
  const isBreak = line.opens || endedEarly(before, line, lines[index + 1]);
  const place = line.opens ? WEIGHT.opensParagraph : isBreak ? WEIGHT.afterShortLine : WEIGHT.afterFullLine;
  const ending = endingOf(text, before.start, before.end, vocabulary);
  if (ending === 'comma') return place;
  if (ending !== 'open') return place + WEIGHT.afterPunctuation;
  if (before.source.kind === 'heading' && line.opens) return place + WEIGHT.afterPunctuation;
  const word = lastWord(text, before.start, before.end);
  const isLong = !before.opens || before.end - before.start > 60;
  if (isLong && (vocabulary.has('clauseWords', word) || vocabulary.has('referenceWords', word))) {
    return place + WEIGHT.afterReferenceWord;
  }
  const runsOn = vocabulary.has('minorWords', word) && !(line.opens && vocabulary.has('conjunctions', word));
  return place + (runsOn || !isBreak ? WEIGHT.inMidSentence : 0);
}

const SECOND_ITEMS: Record<string, string> = {
  '(a)': '(b)',
  '(A)': '(B)',
  '(i)': '(ii)',
  '(I)': '(II)',
  '(1)': '(2)',
  '(x)': '(y)',
  '(أ)': '(ب)',
};

/** "(a) this, (b) that": the second item stands inside a line, so the first starts its line by chance. */
function nextIsInSentence({ line, start, end }: Marker, following: Marker | undefined): boolean {
  const { text } = line.source;
  const second = SECOND_ITEMS[text.slice(start, end)];
  const limit = following?.line.block === line.block ? following.start : line.paragraphEnd;
  return second !== undefined && text.slice(end, limit).includes(` ${second} `);
}

/** Whether the label and the words after it read as the start of a clause. */
function evidenceAfter(lines: readonly Line[], marker: Marker, vocabulary: Vocabulary): number {
  const { line, word, marks, readings, start, end, next } = marker;
  const { text, kind, table } = line.source;
  const below = lines[marker.index + 1];
  const rest =
    next < line.paragraphEnd
      ? text.slice(next, next + 24)
      : (below?.source.text.slice(below.start, below.start + 24) ?? '');
  const isSeparated = /[.:–—-]/.test(text.slice(end - 1, next)) || next >= line.end;
  const isNumber = word !== '' || (readings[0]?.series === '1' && (marks === '' || readings[0].depth > 1));
  const firstWord = rest.split(' ')[0]!;
  const isMinor = !isUpper(firstWord) && vocabulary.has('minorWords', firstWord);
  let evidence = 0;
  if (word) evidence += isLower(text[start]) ? WEIGHT.lowerCaseName : WEIGHT.named;
  if (/^[,;)،]/.test(rest) && next < line.paragraphEnd) evidence += WEIGHT.continuesSentence;
  else if (isNumber && !isSeparated && (isLower(rest[0]) || isMinor || (next === end && rest[0] === '('))) {
    evidence +=
      word || (marks === '' && readings[0]!.depth === 1) ? WEIGHT.continuesSentence : WEIGHT.continuesSentence / 3;
  }
  if (!word && (marks === '' || marks === ':') && readings[0]!.depth === 1 && kind !== 'heading')
    evidence += WEIGHT.unpunctuated;
  if (!word && !HAS_LETTER.test(rest)) evidence += WEIGHT.noWords;
  if (kind === 'footnote' || kind === 'contents' || kind === 'code') evidence += WEIGHT.inFootnote;
  if (table && text.length < MIN_PROSE_CELL * table.cells.length) {
    if (
      table.columns > 2 ||
      lengthBetween(lines, marker.index, Math.min(marker.index + 2, lines.length)) < MIN_PROSE_CELL
    )
      evidence += WEIGHT.inDataTable;
  }
  return evidence;
}

function candidateOf(marker: Marker, caption: Caption | undefined, evidence: number): Candidate {
  const { line } = marker;
  const isBold = line.source.kind === 'heading' || (wordFlags(line.source, line.word) & WordFlag.Bold) !== 0;
  return {
    marker,
    caption,
    evidence: evidence + (isBold ? WEIGHT.emphasised : 0) + (caption?.isMarked ? WEIGHT.captioned : 0),
    page: pageOf(line),
    indent: indentOf(line),
    isBold,
    isScanned: isScanned(line),
    host: undefined,
    proseIndent: undefined,
    isAnnounced: false,
    part: 0,
    leadsRun: false,
  };
}

/** The first item of a list, right after a candidate's label or caption. */
function guestOf(lines: readonly Line[], host: Candidate, limit: number, vocabulary: Vocabulary): Marker | undefined {
  const { marker, caption } = host;
  const starts = caption?.range.block === marker.line.block ? [marker.next, caption.next] : [marker.next];
  for (const start of starts) {
    let index = marker.index;
    while (index + 1 < limit && lines[index]!.end <= start && lines[index + 1]!.block === marker.line.block) index++;
    const line = lines[index]!;
    const guest = start < line.end ? markerAt(line, index, start, vocabulary) : undefined;
    const isFirst = guest?.readings.some(({ parts, depth }) => parts.at(-1) === 1 && (guest.marks !== '' || depth > 1));
    if (guest?.role === 'clause' && isFirst && !(start === marker.end && marker.word)) return guest;
  }
  return undefined;
}

export function findCandidates(
  lines: readonly Line[],
  markers: readonly Marker[],
  partStarts: readonly number[],
  vocabulary: Vocabulary,
): Candidate[] {
  const candidates: Candidate[] = [];
  let part = 0;
  for (const [place, marker] of markers.entries()) {
    if (marker.role !== 'clause') continue;
    while ((partStarts[part] ?? Infinity) <= marker.index) part++;
    const following = markers[place + 1];
    const limit = following?.index ?? lines.length;
    const weigh = (marker: Marker, evidence: number): Candidate =>
      candidateOf(
        marker,
        findCaption(lines, marker, limit, vocabulary),
        evidence +
          evidenceAfter(lines, marker, vocabulary) +
          (nextIsInSentence(marker, following) ? WEIGHT.nextIsInSentence : 0),
      );
    let candidate = weigh(marker, evidenceBefore(lines, marker, vocabulary));
    const before = lineBefore(lines, marker.index);
    candidate.part = part;
    candidate.isAnnounced =
      before !== undefined && endingOf(before.source.text, before.start, before.end, vocabulary) === 'colon';
    if (before && before.block !== candidates.at(-1)?.marker.line.block)
      candidate.proseIndent = indentOf({ ...before, word: before.source.table ? before.word : 0 });
    candidates.push(candidate);
    for (let count = 1; count < MAX_ON_A_LINE; count++) {
      const guest = guestOf(lines, candidate, limit, vocabulary);
      if (!guest) break;
      const host = candidate;
      if (guest.start === host.marker.next) host.caption = undefined;
      candidate = weigh(guest, WEIGHT.followsHost);
      candidate.host = host;
      candidate.part = part;
      candidates.push(candidate);
    }
  }
  return candidates;
}
