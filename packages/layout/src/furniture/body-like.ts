/**
 * A browser prints with margins of a quarter of an inch, so the body itself stands where a header would.
 * These signs tell it by its type and its wording.
 */
import { centerX, type Line } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { isPageNumber, labelKind } from '../labels.ts';
import { endsMidPhrase } from '../punctuation.ts';
import { isParted } from './edge-text.ts';
import { type Candidate, hasBodySize, isFlushRight, isTagged, USUAL_MARGIN } from './signs.ts';
import { hasImprintSign } from './wording.ts';

/** A title seldom has this many words on a line, and a full line of a paragraph has. */
const FULL_LINE_WORDS = 10;
/** Beside a page number, fewer words are a running title, in whatever case. */
const NUMBERED_WORDS = 7;
/** In ems: the extra white above the entry of a part or a chapter. */
const ENTRY_SPACE = 1;
/** As a share of the page's width: how far off its middle a centred title stands, where the margins differ. */
const OFF_CENTRE = 0.1;
/** In points: word processors leave more at the sides. */
const NARROW_SIDE = 50;

export const fontOf = ({ words }: Line): string => words[words.length >> 1]!.style.font;

const readsAsRunningText = (text: string, line: Line): boolean =>
  !isPageNumber(text) &&
  (line.words.length >= FULL_LINE_WORDS || startsInLowerCase(text) || /[,;]$/.test(text) || endsMidPhrase(text));

/** A line of a sentence in the body's type. A legend that is set so shows itself by repeating. */
export function isRunningText(candidate: Candidate): boolean {
  const { edge, body, texts } = candidate;
  const fewest = candidate.wording.number === 'none' ? 1 : NUMBERED_WORDS;
  const runs = (line: Line, index: number): boolean =>
    line.words.length >= fewest &&
    hasBodySize(line, body) &&
    fontOf(line) === body.font &&
    readsAsRunningText(texts[index]!, line);
  return edge.lines.some(runs) && !texts.some(hasImprintSign);
}

/** Its page number stands over or under that of the next row, as in a table of contents. */
export function isContentsEntry({ edge: { lines, next, gap }, body, texts }: Candidate): boolean {
  // The running header of the contents has its number over theirs too, but further off.
  if (gap > body.leading + ENTRY_SPACE * body.size && !texts.some(labelKind)) return false;
  const other = next.length > 1 ? next.reduce((a, b) => (b.x1 > a.x1 ? b : a)) : undefined;
  if (other?.words.length !== 1 || lines.length < 2 || !isPageNumber(other.words[0]!.text)) return false;
  return lines.some(
    (line, index) =>
      line.size === other.size && Math.abs(line.x1 - other.x1) < line.size && isPageNumber(texts[index]!),
  );
}

/** The text under it goes on with a sentence of the page before, so it is neither a title nor a part of that text. */
export const interruptsSentence = (candidate: Candidate): boolean => {
  const { edge, texts } = candidate;
  const next = edge.next[0];
  if (edge.side !== 'top' || !next || !startsInLowerCase(next.words[0]!.text) || !isParted(edge)) return false;
  return !texts.some((text) => labelKind(text) || /[:”"»]$/.test(text)) && !isRunningText(candidate);
};

function hasNarrowMargins({ edge, page, body }: Candidate): boolean {
  const inner = edge.gap + (edge.side === 'top' ? edge.y1 : page.height - edge.y0);
  return inner < USUAL_MARGIN || body.x0 < NARROW_SIDE;
}

const isLikeTitle = ({ edge, page, wording: { text } }: Candidate): boolean =>
  edge.side === 'top' &&
  Math.abs(centerX(edge) - page.width / 2) < OFF_CENTRE * page.width &&
  (text === text.toUpperCase() || edge.lines[0]!.words[0]!.style.bold);

/** Nothing but its place speaks for it, and a title or the body could stand there as well. */
export function mayBeBody(candidate: Candidate): boolean {
  const { edge, body, wording, texts } = candidate;
  if (wording.number !== 'none' || !edge.lines.every((line) => hasBodySize(line, body))) return false;
  if (isTagged(candidate) || isFlushRight(candidate) || texts.some(hasImprintSign)) return false;
  if (interruptsSentence(candidate)) return false;
  if (edge.lines.every((line) => fontOf(line) === body.font)) return true;
  // A title is one piece in its row.
  return edge.lines.length === edge.rows && (isLikeTitle(candidate) || hasNarrowMargins(candidate));
}
