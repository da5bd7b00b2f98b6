import { type Reading, reading } from '../labels/numerals.ts';
import type { Candidate } from './candidates.ts';
import { areNear, isSame, missingBetween, NEARBY, repaired, startsWith, successorsOf } from './numbers.ts';

/** A clause in one reading of the document. With its parents it is the stack of open lists. */
export interface Placed {
  candidate: Candidate;
  reading: Reading;
  parent: Placed | undefined;
  /** The number that the next sibling follows: its own, unless that is a slip. */
  counts: number[];
  /** Whether it is the first of its list. */
  isFirst: boolean;
}

/** Hears of one place for a candidate. Most places lose, so they come as arguments and not as objects. */
export type OnMove = (
  score: number,
  reading: Reading,
  parent: Placed | undefined,
  counts: number[],
  isFirst: boolean,
) => void;

/** What a place in the tree scores, in the points that a candidate's evidence is also in. */
const SCORE = {
  next: 3,
  firstChild: 1,
  /** 4.1 under 4. */
  firstOfOwnNumber: 4,
  /** For a gap in the numbers, and again each time that it doubles. */
  gap: -1.5,
  repeated: -2.5,
  /** A wrong number in the right place. */
  slip: -4,
  misread: -1,
  /** An article that stands a little out of order, as when columns are read across. */
  displaced: -3.5,
  /** A list that starts past its first item. */
  lateStart: -3.5,
  restart: -5,
  /** Sub-clauses that go back to an earlier number and run on from there. */
  renumbered: -4.5,
  restartInNewPart: -0.5,
  /** Clauses that start after a lettered list of recitals or parties. */
  restartInHigherStyle: 0.5,
  secondList: -1,
  /** A list that ends with its first item. */
  loneItem: -1.5,
  otherWord: -4,
  otherMarks: -2.5,
  otherSpelling: -4,
  otherWeight: -0.5,
  otherIndent: -1,
  /** A list inside a list of the same style. */
  nestedInOwnStyle: -4,
  nestedInLowerStyle: -1.5,
  /** A bare number inside a clause is more often a street's or an amount. */
  nestedWithoutMarks: -2.5,
  missingParent: -2,
  /** A list under an item, when the text that leads to it stands further out than that item. */
  announcedByOuterText: -1.5,
} as const;

/** Points by which labels of one list may differ in indent: Roman numerals are often aligned right. */
const INDENT_TOLERANCE = 14;
const MAX_DEPTH = 9;
const BEFORE_FIRST: readonly number[] = [];

const gapScore = (missing: number): number => SCORE.gap * (1 + Math.log2(missing));

/** Drafters put named clauses above numbers, numbers above letters, and brackets last. */
export function rankOf({ marker }: Candidate, { series }: Reading): number {
  if (marker.word) return 0;
  if (marker.marks === '()' || marker.marks === ')' || marker.marks === '°') return 3;
  return series === '1' || series === 'I' || series === 'first' ? 1 : 2;
}

function indentStep(from: Candidate, to: Candidate): number {
  if (from.host || to.host || from.page !== to.page || from.marker.word || to.marker.word) return 0;
  const step = to.indent - from.indent;
  // A step of a third of the page leads to another column.
  return Math.abs(step) <= INDENT_TOLERANCE || Math.abs(step) > 180 ? 0 : Math.sign(step);
}

function likeness(sibling: Placed, candidate: Candidate, { depth }: Reading): number {
  const [a, b] = [sibling.candidate.marker, candidate.marker];
  let score = 0;
  if (a.word !== b.word && !a.word.endsWith(b.word || ' ') && !b.word.endsWith(a.word || ' ')) {
    score += a.word.slice(0, 3) === b.word.slice(0, 3) ? 0 : SCORE.otherWord / (depth > 1 ? 2 : 1);
  } else if (a.marks !== b.marks && depth === 1) {
    score += SCORE.otherMarks / (a.marks + b.marks === '.' ? 2 : 1);
  }
  // "Article premier" is followed by "Article 2".
  if (a.spelled !== b.spelled && (b.readings[0]?.parts[0] ?? 2) !== 2) score += SCORE.otherSpelling;
  if (sibling.candidate.isBold !== candidate.isBold) score += SCORE.otherWeight;
  if (indentStep(sibling.candidate, candidate) !== 0) score += SCORE.otherIndent;
  return score;
}

/** Slips are rare, so wrong numbers in a row, or one after a colon, are more likely articles quoted from another text. */
function slipScore({ counts, reading }: Placed, { isAnnounced }: Candidate): number {
  return SCORE.slip * (isAnnounced || !isSame(counts, reading.parts) ? 2 : 1);
}

function moveToSibling(
  sibling: Placed,
  candidate: Candidate,
  found: Reading | undefined,
  base: number,
  onMove: OnMove,
): void {
  const { parent, counts } = sibling;
  const { series, depth } = sibling.reading;

  if (found?.series === '1' && found.depth < depth && !parent && found.parts[0] === counts[0]! + 1) {
    // 4 follows 3.6 where the label of 3 was lost.
    onMove(base + SCORE.next + SCORE.missingParent, found, parent, found.parts, false);
  }
  if (
    found ? found.series !== series || found.depth !== depth : candidate.marker.word !== sibling.candidate.marker.word
  )
    return;
  const style = base + likeness(sibling, candidate, sibling.reading);
  const missing = found && startsWith(found.parts, counts, depth - 1) ? missingBetween(counts, found.parts) : -1;
  if (found && missing >= 0)
    onMove(style + (missing === 0 ? SCORE.next : gapScore(missing)), found, parent, found.parts, false);
  else if (found && isSame(counts, found.parts)) onMove(style + SCORE.repeated, found, parent, counts, false);
  if (missing === 0) return;
  if (found && missing < 0 && depth > 1 && parent && startsWith(found.parts, parent.counts))
    onMove(style + SCORE.renumbered, found, parent, found.parts, false);
  if (found && candidate.marker.word && !candidate.isAnnounced && counts[0]! > NEARBY && areNear(found.parts, counts)) {
    onMove(style + SCORE.displaced, found, parent, counts, false);
  }
  const repair = repaired(sibling, candidate, found);
  if (repair) onMove(style + SCORE.misread, repair, parent, repair.parts, false);
  else if (found) onMove(style + slipScore(sibling, candidate), found, parent, successorsOf(sibling)[0]!, false);
}

function nestingScore(parent: Placed, candidate: Candidate, found: Reading): number {
  const { word, marks } = candidate.marker;
  let score = indentStep(parent.candidate, candidate) < 0 ? SCORE.otherIndent : 0;
  if ((candidate.proseIndent ?? Infinity) < parent.candidate.indent - INDENT_TOLERANCE && parent.parent) {
    score += SCORE.announcedByOuterText;
  }
  if (!word && !marks) score += SCORE.nestedWithoutMarks;
  let depth = 0;
  let root = parent;
  for (let above: Placed | undefined = parent; above; above = above.parent) {
    const { marker } = above.candidate;
    if (
      ++depth >= MAX_DEPTH ||
      (word && (marker.word === word || !marker.word || marker.word.endsWith(word) || word.endsWith(marker.word)))
    )
      return -Infinity;
    const isAlike =
      above.reading.series === found.series &&
      above.reading.depth === 1 &&
      marker.marks === marks &&
      marker.word === word;
    if (isAlike) score += SCORE.nestedInOwnStyle / (above === parent && !candidate.isAnnounced ? 1 : 2);
    root = above;
  }
  return rankOf(candidate, found) < rankOf(root.candidate, root.reading) ? score + SCORE.nestedInLowerStyle : score;
}

function startScore(found: Reading): number {
  const missing = missingBetween(BEFORE_FIRST, found.parts);
  return missing === 0
    ? 0
    : SCORE.lateStart + (found.series === '1' ? Math.max(gapScore(missing), 2 * SCORE.gap) : gapScore(missing));
}

/** 4.2 belongs under 4, or at the top where no 4 is printed. */
function moveByNumber(top: Placed, found: Reading, onMove: OnMove): void {
  let below: Placed | undefined;
  let parent: Placed | undefined = top;
  let last: Placed | undefined;
  for (; parent; below = parent, parent = parent.parent) {
    const { series, depth } = parent.reading;
    const isNumber = series === found.series || (found.series === '1' && (series === 'I' || series === 'first'));
    if (isNumber && (depth > 1 || !parent.parent)) last ??= parent;
    const isOwn = startsWith(found.parts, parent.counts) || startsWith(found.parts, parent.reading.parts);
    if (isNumber && depth < found.depth && isOwn && (depth > 1 || parent.candidate.marker.marks !== '()')) break;
  }
  if (!last || (below?.reading.depth === found.depth && startsWith(found.parts, below.counts, found.depth - 1))) return;
  const from = parent && (below?.reading.depth ?? 1) === 1 ? parent.counts : last.counts;
  const missing = missingBetween(from, found.parts);
  if (missing < 0) return;
  const skipsLevel = found.depth > (parent?.reading.depth ?? 0) + 1 && below?.reading.depth !== found.depth;
  const score = (missing === 0 ? SCORE.firstOfOwnNumber : gapScore(missing)) + (skipsLevel ? SCORE.missingParent : 0);
  onMove(parent ? score : score + SCORE.missingParent / 2, found, parent, found.parts, parent !== undefined);
}

function restartScore(root: Placed, candidate: Candidate, found: Reading): number {
  const isHigher = rankOf(candidate, found) < rankOf(root.candidate, root.reading);
  const isNewPart = root.candidate.part !== candidate.part;
  return (
    (isHigher ? SCORE.restartInHigherStyle : isNewPart ? SCORE.restartInNewPart : SCORE.restart) +
    (candidate.leadsRun ? 0 : startScore(found) * (isHigher ? 1 : 2))
  );
}

/** Offers every place that a candidate can take after the clause `top`, with its score. */
export function forEachMove(top: Placed | undefined, candidate: Candidate, onMove: OnMove): void {
  const { host, marker } = candidate;
  if (host && top?.candidate !== host) return;
  if (!top) {
    for (const found of marker.readings)
      onMove(startScore(found) / (marker.word ? 2 : 1), found, undefined, found.parts, true);
    if (marker.readings.length === 0) onMove(SCORE.misread, reading('1', 1), undefined, [1], true);
    return;
  }
  if (marker.readings.length === 0) {
    for (let open: Placed | undefined = top; open; open = open.parent)
      moveToSibling(open, candidate, undefined, 0, onMove);
  }
  for (const found of marker.readings) {
    if (found.depth > 1) moveByNumber(top, found, onMove);
    let closing = 0;
    for (let open: Placed | undefined = top; open; open = open.parent) {
      if (
        found.depth === 1 &&
        top.candidate.part === candidate.part &&
        (open === top || candidate.proseIndent !== undefined)
      ) {
        const score = SCORE.firstChild + startScore(found) + nestingScore(open, candidate, found);
        onMove(closing + score + (open === top ? 0 : SCORE.secondList), found, open, found.parts, true);
      }
      if (host) break;
      moveToSibling(open, candidate, found, closing, onMove);
      if (!open.parent) onMove(closing + restartScore(open, candidate, found), found, undefined, found.parts, true);
      if (open.isFirst && open.reading.depth === 1) closing += SCORE.loneItem;
    }
  }
}
