import type { Reading } from '@pdfx/languages';
import { missingBetween } from '../numbers.ts';
import type { Candidate, Placed } from './model.ts';

/** What a place in the tree scores, in the points that a candidate's evidence is also in. */
export const SCORE = {
  next: 3,
  firstChild: 1,
  /** 4.1 under 4. */
  firstOfOwnNumber: 4,
  /** 3.1 under the point 3 of a clause. */
  firstOfPoint: 3.5,
  /** For a gap in the numbers, and again each time that it doubles. */
  gap: -1.5,
  repeated: -2.5,
  /** A wrong number in the right place. */
  slip: -4,
  /** A second slip in a row, or one after a colon: more likely an article quoted from another text. */
  doubtfulSlip: -8,
  unread: -1,
  /** Worse than a gap of one, so that a number changes only where those after it agree. */
  misread: -1.75,
  /** An article that stands a little out of order, as when columns are read across. */
  displaced: -3.5,
  /** A list that starts past its first item. */
  lateStart: -3.5,
  /** The most that a late first number costs, since an excerpt can start anywhere. */
  latestNumber: -6.5,
  restart: -5,
  /** Sub-clauses that go back to an earlier number and run on from there. */
  renumbered: -4.5,
  restartInNewPart: -0.5,
  /** Clauses that start after a lettered list of recitals or parties. */
  restartInHigherStyle: 0.5,
  secondList: -1,
  /** 6(a) after 6.4. */
  listAfterDotted: -5,
  /** A list that ends with its first item. */
  loneItem: -1.5,
  otherWord: -4,
  /** "Section 4.2" after a bare 4.1. */
  otherWordWhenDotted: -2,
  otherMarks: -2.5,
  /** "5" after "4.". */
  lostStop: -1.25,
  otherSpelling: -4,
  otherWeight: -0.5,
  otherIndent: -1,
  /** A list inside a list of the same style. */
  nestedInOwnStyle: -4,
  /** The same at the top, where starting again is the likelier reading. */
  nestedInTopStyle: -7,
  /** The same further down, or after a colon. */
  nestedInUsedStyle: -2,
  nestedInLowerStyle: -1.5,
  /** A bare number inside a clause is more often a street's or an amount. */
  nestedWithoutMarks: -2.5,
  missingParent: -2,
  dottedAtTop: -1,
  /** A list under an item, when the text that leads to it stands further out than that item. */
  announcedByOuterText: -1.5,
} as const;

/** Points by which labels of one list may differ in indent: Roman numerals are often aligned right. */
const INDENT_TOLERANCE = 14;
/** A step of more points than this, a third of a page, leads to another column. */
const COLUMN_STEP = 180;
const MAX_DEPTH = 9;
const BEFORE_FIRST: readonly number[] = [];

export const gapScore = (missing: number): number => SCORE.gap * (1 + Math.log2(missing));

/** Digits, capital Roman numerals and "firstly" all number clauses that 4.1 can follow. */
export const isNumeric = (series: string): boolean => series === '1' || series === 'I' || series === 'first';

/** Drafters put named clauses above numbers, numbers above letters, and brackets last. */
export function rankOf({ marker }: Candidate, { series }: Reading): number {
  if (marker.word) return 0;
  if (marker.marks === '()' || marker.marks === ')' || marker.marks === '°') return 3;
  return isNumeric(series) ? 1 : 2;
}

/** "Art." and "Article", or مادة and المادة, are one word. */
export const isSameWord = (a: string, b: string): boolean =>
  a === b || (a !== '' && b !== '' && (a.endsWith(b) || b.endsWith(a) || a.startsWith(b.slice(0, 3))));

/** 1 if a label stands further in than another, -1 if further out, and 0 if level or not comparable. */
function indentStep(from: Candidate, to: Candidate): number {
  if (from.host || to.host || from.page !== to.page || from.marker.word || to.marker.word) return 0;
  const step = to.indent - from.indent;
  return Math.abs(step) <= INDENT_TOLERANCE || Math.abs(step) > COLUMN_STEP ? 0 : Math.sign(step);
}

/** What it costs that a candidate looks unlike the sibling before it. */
export function likeness(sibling: Placed, candidate: Candidate): number {
  const a = sibling.candidate.marker;
  const b = candidate.marker;
  const isDotted = sibling.reading.depth > 1;
  let score = 0;
  if (!isSameWord(a.word, b.word)) score += isDotted ? SCORE.otherWordWhenDotted : SCORE.otherWord;
  else if (a.marks !== b.marks && !isDotted) score += a.marks + b.marks === '.' ? SCORE.lostStop : SCORE.otherMarks;
  // "Article premier" is followed by "Article 2".
  if (a.spelled !== b.spelled && (b.readings[0]?.parts[0] ?? 2) !== 2) score += SCORE.otherSpelling;
  if (sibling.candidate.isBold !== candidate.isBold) score += SCORE.otherWeight;
  if (indentStep(sibling.candidate, candidate) !== 0) score += SCORE.otherIndent;
  return score;
}

/** What it costs to start a list with this number. */
export function startScore({ parts, series }: Reading): number {
  const missing = missingBetween(BEFORE_FIRST, parts);
  if (missing === 0) return 0;
  return Math.max(SCORE.lateStart + gapScore(missing), series === '1' ? SCORE.latestNumber : -Infinity);
}

/** What it costs to open a list inside a clause. A named label goes only under labels with other names. */
export function nestingScore(parent: Placed, candidate: Candidate, found: Reading): number {
  const { word, marks } = candidate.marker;
  let score = indentStep(parent.candidate, candidate) < 0 ? SCORE.otherIndent : 0;
  const isLedFromOutside = (candidate.proseIndent ?? Infinity) < parent.candidate.indent - INDENT_TOLERANCE;
  if (isLedFromOutside && parent.parent) score += SCORE.announcedByOuterText;
  if (!word && !marks) score += SCORE.nestedWithoutMarks;
  let root = parent;
  for (let above: Placed | undefined = parent, depth = 1; above; above = above.parent, depth++) {
    const {
      candidate: { marker },
      reading,
    } = above;
    if (depth >= MAX_DEPTH || (word && (!marker.word || isSameWord(marker.word, word)))) return -Infinity;
    if (reading.series === found.series && reading.depth === 1 && marker.marks === marks && marker.word === word) {
      if (above !== parent || candidate.isAnnounced) score += SCORE.nestedInUsedStyle;
      else score += above.parent ? SCORE.nestedInOwnStyle : SCORE.nestedInTopStyle;
    }
    root = above;
  }
  return rankOf(candidate, found) < rankOf(root.candidate, root.reading) ? score + SCORE.nestedInLowerStyle : score;
}

/** What it costs to start the numbering again at the top. A late number then counts twice, unless a long run follows. */
export function restartScore(root: Placed, candidate: Candidate, found: Reading): number {
  const late = candidate.leadsRun ? 0 : startScore(found);
  if (rankOf(candidate, found) < rankOf(root.candidate, root.reading)) return SCORE.restartInHigherStyle + late;
  return (root.candidate.part === candidate.part ? SCORE.restart : SCORE.restartInNewPart) + 2 * late;
}
