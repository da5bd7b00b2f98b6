import { type Reading, reading } from '@pdfx/languages';
import { areNear, isSame, missingBetween, NEARBY, startsWith } from '../numbers.ts';
import type { Candidate, Placed } from './model.ts';
import { gapScore, isNumeric, likeness, nestingScore, restartScore, SCORE, startScore } from './scores.ts';
import { repaired, successorsOf } from './successors.ts';

/** Hears of one place for a candidate. Most places lose, so they come as arguments and not as objects. */
export type OnMove = (
  score: number,
  reading: Reading,
  parent: Placed | undefined,
  counts: number[],
  isFirst: boolean,
) => void;

/** The ways to explain a sibling whose number is not the next one. `base` is what the place scores apart from that. */
function moveOutOfSequence(sibling: Placed, candidate: Candidate, found: Reading, base: number, onMove: OnMove): void {
  const { parent, counts } = sibling;
  const { marker, isAnnounced } = candidate;
  if (isSame(counts, found.parts)) onMove(base + SCORE.repeated, found, parent, counts, false);
  else if (found.depth > 1 && parent && startsWith(found.parts, parent.counts)) {
    onMove(base + SCORE.renumbered, found, parent, found.parts, false);
  } else if (
    candidate.isStray ||
    (marker.word && !isAnnounced && counts[0]! > NEARBY && areNear(found.parts, counts))
  ) {
    onMove(base + SCORE.displaced, found, parent, counts, false);
  }
  const repair = repaired(sibling, candidate, found);
  const slip = isAnnounced || !isSame(counts, sibling.reading.parts) ? SCORE.doubtfulSlip : SCORE.slip;
  if (repair) onMove(base + SCORE.misread, repair, parent, repair.parts, false);
  else onMove(base + slip, found, parent, successorsOf(sibling)[0]!, false);
}

function moveToSibling(sibling: Placed, candidate: Candidate, found: Reading, closing: number, onMove: OnMove): void {
  const { parent, counts } = sibling;
  const { series, depth } = sibling.reading;
  if (found.series !== series) return;
  if (found.depth !== depth) {
    // 4 follows 3.6 where the label of 3 was lost.
    const followsOrphan = !parent && found.depth < depth && found.parts[0] === counts[0]! + 1;
    if (followsOrphan) onMove(closing + SCORE.next + SCORE.missingParent, found, parent, found.parts, false);
    return;
  }
  const base = closing + likeness(sibling, candidate);
  const missing = startsWith(found.parts, counts, depth - 1) ? missingBetween(counts, found.parts) : -1;
  if (missing >= 0) onMove(base + (missing === 0 ? SCORE.next : gapScore(missing)), found, parent, found.parts, false);
  if (missing !== 0) moveOutOfSequence(sibling, candidate, found, base, onMove);
}

/** "Article" with a number that cannot be read is the first article, or the next one. */
function moveUnread(top: Placed | undefined, candidate: Candidate, onMove: OnMove): void {
  if (!top) onMove(SCORE.unread, reading('1', 1), undefined, [1], true);
  for (let open = top; open; open = open.parent) {
    const repair = open.candidate.marker.word === candidate.marker.word && repaired(open, candidate, undefined);
    if (repair) onMove(likeness(open, candidate) + SCORE.unread, repair, open.parent, repair.parts, false);
  }
}

const isInSeries = ({ reading: { series } }: Placed, found: Reading): boolean =>
  series === found.series || (found.series === '1' && isNumeric(series));

/** Whether a clause's number is the start of a dotted one, as 4 is of 4.2. */
function isPrefix(clause: Placed, found: Reading): boolean {
  const { counts, reading, candidate } = clause;
  if (!isInSeries(clause, found) || reading.depth >= found.depth || candidate.marker.marks === '()') return false;
  return startsWith(found.parts, counts) || startsWith(found.parts, reading.parts);
}

/** Whether a clause is a numbered point of another, as the 3 of Article 22 is. */
const isPoint = ({ parent, reading }: Placed): boolean => parent !== undefined && reading.depth === 1;

/** 3.1 opens a list under the point 3 of a clause. */
function moveUnderPoint(top: Placed, found: Reading, onMove: OnMove): void {
  let point: Placed | undefined = top;
  while (point && !(isPoint(point) && isPrefix(point, found))) point = point.parent;
  if (point && missingBetween(point.counts, found.parts) === 0)
    onMove(SCORE.firstOfPoint, found, point, found.parts, true);
}

/** 4.2 opens a list under 4, or stands at the top where no 4 is printed. */
function moveByNumber(top: Placed, found: Reading, onMove: OnMove): void {
  let parent: Placed | undefined = top;
  let child: Placed | undefined;
  let lastNumbered: Placed | undefined;
  for (; parent; child = parent, parent = parent.parent) {
    if (isPoint(parent)) continue;
    if (isInSeries(parent, found)) lastNumbered ??= parent;
    if (isPrefix(parent, found)) break;
  }
  const childDepth = child?.reading.depth ?? 1;
  const isSibling = childDepth === found.depth && startsWith(found.parts, child!.counts, found.depth - 1);
  if (!lastNumbered || isSibling) return;
  const missing = missingBetween(parent && childDepth === 1 ? parent.counts : lastNumbered.counts, found.parts);
  if (missing < 0) {
    // 5.3.1 straight under 5.4, where the parent was renumbered and its children were not.
    const isUnderTop = top.reading.depth > 1 && found.depth === top.reading.depth + 1 && found.parts.at(-1) === 1;
    if (isUnderTop && found.parts[0] === top.counts[0]) onMove(SCORE.slip, found, top, found.parts, true);
    return;
  }
  let score = missing === 0 ? SCORE.firstOfOwnNumber : gapScore(missing);
  if (found.depth > (parent?.reading.depth ?? 0) + 1 && childDepth !== found.depth) score += SCORE.missingParent;
  onMove(parent ? score : score + SCORE.dottedAtTop, found, parent, found.parts, parent !== undefined);
}

/** Climbs the open lists. At each, a number can open a list inside the last item, or be the next item. */
function moveUpFrom(top: Placed, candidate: Candidate, found: Reading, onMove: OnMove): void {
  const mayNest = found.depth === 1 && top.candidate.part === candidate.part;
  let closing = 0;
  let later = 0;
  for (let open: Placed | undefined = top; open; open = open.parent) {
    if (mayNest && (open === top || candidate.proseIndent !== undefined)) {
      const score = SCORE.firstChild + startScore(found) + nestingScore(open, candidate, found);
      onMove(closing + score + later, found, open, found.parts, true);
    }
    if (candidate.host) return;
    moveToSibling(open, candidate, found, closing, onMove);
    if (!open.parent) onMove(closing + restartScore(open, candidate, found), found, undefined, found.parts, true);
    later = open.reading.depth > 1 ? SCORE.listAfterDotted : SCORE.secondList;
    if (open.isFirst && open.reading.depth === 1) closing += SCORE.loneItem;
  }
}

/** Offers every place that a candidate can take after the clause `top`, with its score. */
export function forEachMove(top: Placed | undefined, candidate: Candidate, onMove: OnMove): void {
  const { host, marker } = candidate;
  if (host && top?.candidate !== host) return;
  if (marker.readings.length === 0) moveUnread(top, candidate, onMove);
  for (const found of marker.readings) {
    // A page taken from a code starts at any article, so a named label pays half for that.
    if (!top) onMove(startScore(found) / (marker.word ? 2 : 1), found, undefined, found.parts, true);
    else {
      if (found.depth > 1) {
        moveByNumber(top, found, onMove);
        moveUnderPoint(top, found, onMove);
      }
      moveUpFrom(top, candidate, found, onMove);
    }
  }
}
