/**
 * One score for whether a strip is a header or a footer. A point is about what small print is worth;
 * a page number alone is worth four, and can make up for a poor place.
 */
import { widthOf } from '@pdfx/core/internal';
import { isCaption, labelKind } from '../labels.ts';
import * as signs from './signs.ts';
import { isParted } from './strips.ts';
import { hasNumberAtEnd, isDated, isImprint, isSignature, isSourceNote } from './wording.ts';

const POINTS = {
  start: -1,
  eachStripOutside: -1,
  nothingElseOnPage: -10,
  // Place
  flushRight: 0.7,
  partedByRule: 1,
  notParted: -1.5,
  ruledCells: -2,
  tableRow: -6,
  besidePicture: -1,
  // Type
  tagged: 2.5,
  setLikeBody: -1,
  boldHeading: -1,
  // Wording
  onlyPageNumber: 4,
  pageNumber: 2.5,
  numberAtEnd: 0.7,
  imprint: 1.5,
  date: 0.6,
  prose: -2,
  paragraph: -2,
  dateOfLetter: -3,
  inTypeArea: -2.25,
  label: -2.5,
  headsColumns: -4,
  captionOrSignature: -4,
  footnote: -6,
};

/** Points by measure, as pairs that are joined by straight lines and run level beyond the ends. */
type Curve = readonly (readonly [measure: number, points: number])[];

// biome-ignore format: a curve reads best on one line
const CURVES = {
  /** As a share of the page. Word processors start the body an inch in, which is 0.09. */
  depth: [[0.07, 2], [0.115, 0], [0.22, -2.5]],
  /** In ems, beyond the body's own leading. */
  white: { top: [[0.2, -1.5], [1.4, 0.5], [4, 0.8]], bottom: [[0.2, -1.5], [1.4, 0.5], [4, 1.3]] },
  rows: [[1, 0], [5, -1.5]],
  /** In characters. A notice of several lines says something, so it stays unless other pages repeat it. */
  length: [[170, 0], [240, -1.5]],
  piecesInRow: [[3, 0], [5, -3]],
  /** As a share of the body's. Large type at the top is a title. */
  size: { top: [[0.85, 1], [1, 0], [1.1, 0], [1.5, -3]], bottom: [[0.85, 1], [1, 0], [1.1, 0], [1.5, -1]] },
} as const;

function pointsOn(curve: Curve, measure: number): number {
  let index = 0;
  while (index < curve.length && curve[index]![0] <= measure) index++;
  if (index === 0 || index === curve.length) return curve[index === 0 ? 0 : index - 1]![1];
  const from = curve[index - 1]!;
  const to = curve[index]!;
  return from[1] + ((to[1] - from[1]) * (measure - from[0])) / (to[0] - from[0]);
}

const pointsIf = (holds: boolean, points: number): number => (holds ? points : 0);

function placeEvidence(candidate: signs.Candidate): number {
  const { strip, page, body, rank } = candidate;
  return (
    pointsOn(CURVES.depth, signs.depthOf(strip, page)) +
    pointsOn(CURVES.white[strip.side], (strip.gap - body.leading) / body.size) +
    pointsOn(CURVES.rows, strip.rows) +
    pointsOn(CURVES.piecesInRow, strip.lines.length / strip.rows) +
    pointsIf(signs.isFlushRight(candidate), POINTS.flushRight) +
    pointsIf(signs.isPartedByRule(candidate), POINTS.partedByRule) +
    pointsIf(!isParted(strip), POINTS.notParted) +
    pointsIf(signs.hasRuledCells(candidate), POINTS.ruledCells) +
    pointsIf(signs.isTableRow(candidate), POINTS.tableRow) +
    pointsIf(signs.adjoinsPicture(candidate), POINTS.besidePicture) +
    rank * POINTS.eachStripOutside
  );
}

function typeEvidence(candidate: signs.Candidate): number {
  const { strip, body } = candidate;
  const widest = strip.lines.reduce((a, b) => (widthOf(b) > widthOf(a) ? b : a));
  const size = widest.size / body.size;
  const isHeading = strip.side === 'top' && size > signs.BODY_SIZE && widest.words.every((word) => word.style.bold);
  return (
    pointsOn(CURVES.size[strip.side], size) +
    pointsIf(signs.isSetLikeBody(candidate), POINTS.setLikeBody) +
    pointsIf(isHeading, POINTS.boldHeading) +
    pointsIf(signs.isTagged(candidate), POINTS.tagged)
  );
}

/** What speaks for or against a strip that has no page number. */
function unnumberedEvidence(candidate: signs.Candidate, whole: string): number {
  return (
    pointsIf(hasNumberAtEnd(whole) && !isDated(whole), POINTS.numberAtEnd) +
    pointsIf(signs.isInTypeArea(candidate), POINTS.inTypeArea) +
    pointsIf(signs.datesLetter(candidate), POINTS.dateOfLetter) +
    pointsIf(signs.headsColumns(candidate), POINTS.headsColumns) +
    pointsIf(labelKind(whole) !== undefined, POINTS.label)
  );
}

/** In characters. */
const LONGEST_PAGE_NUMBER = 15;

/** The most that its wording can give a strip. */
const BEST_WORDING = {
  numbered: Math.max(POINTS.onlyPageNumber, POINTS.pageNumber + POINTS.imprint),
  unnumbered: POINTS.numberAtEnd + POINTS.imprint,
};

function wordingEvidence(candidate: signs.Candidate, numbered: boolean): number {
  const { texts, strip } = candidate;
  const whole = texts.join(' ');
  if (numbered && texts.length === 1 && whole.length <= LONGEST_PAGE_NUMBER) return POINTS.onlyPageNumber;
  const imprint = texts.some(isImprint);
  const isProse = signs.isSentence(whole) || (!numbered && signs.isSentenceTail(whole));
  const isOfBody = texts.some(isCaption) || texts.some(isSignature) || (!imprint && isSourceNote(whole));
  return (
    (numbered ? POINTS.pageNumber : unnumberedEvidence(candidate, whole)) +
    (imprint ? POINTS.imprint : pointsIf(isDated(whole), POINTS.date)) +
    pointsIf(isProse && (!imprint || signs.isInTypeArea(candidate)), POINTS.prose) +
    pointsOn(CURVES.length, whole.length) +
    pointsIf(!imprint && signs.isParagraph(candidate), POINTS.paragraph) +
    pointsIf(isOfBody, POINTS.captionOrSignature) +
    pointsIf(signs.isFootnote(candidate), POINTS.footnote) +
    pointsIf(strip.next.length === 0, POINTS.nothingElseOnPage)
  );
}

/** Above 0, what one page shows makes the strip a header or a footer. */
export function furnitureScore(candidate: signs.Candidate): number {
  const score = POINTS.start + placeEvidence(candidate) + typeEvidence(candidate);
  // Most strips are body text that no wording could save, and wording is the dearest to weigh.
  if (score + BEST_WORDING.numbered <= 0) return score;
  const numbered = signs.isNumbered(candidate);
  return numbered || score + BEST_WORDING.unnumbered > 0 ? score + wordingEvidence(candidate, numbered) : score;
}
