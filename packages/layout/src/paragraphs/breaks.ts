import { gather } from '@pdfx/core/internal';
import { MAX_HEADING_LINES } from '../draft.ts';
import { endsInCitation, isBareLabel, startsInLowerCase, startsWithField } from '../labels.ts';
import { endsSentence, endsWithHyphen } from '../punctuation.ts';
import { isRightToLeftCode } from '../text/direction.ts';
import { ALIGNED, type Margins, marginsOf, roomAfter, shareCentre } from './margins.ts';
import { isBold, type Row, TAB } from './row.ts';
import type { Setting } from './setting.ts';
import { isDisplay } from './spacing.ts';

/** A stack of rows in its column. */
interface Stack extends Margins {
  rows: readonly Row[];
  column: Margins;
  /** Most of the column's labelled rows have space above them. */
  spacesItems: boolean;
  /** Its lines are all short, as an address's are. */
  brokenByHand: boolean;
  /** Most of its lines are whole sentences, as in a short letter. */
  sentenceALine: boolean;
  setting: Setting;
}

/** The place between two rows of a stack, in a paragraph that began with `opening`. */
interface Seam {
  stack: Stack;
  index: number;
  opening: Row;
  above: Row;
  below: Row;
}

// Each kind of evidence gives points for a break at a seam, or against it.
const BREAK_POINTS = 2;

/** In ems: a line of an address is shorter. */
const SHORT_LINE = 20;
/** And it has fewer words. */
const FEW_WORDS = 6;
/** A line that leaves this many ems, and this share of its stack, empty was ended by its author. */
const AMPLE_ROOM = { ems: 3, share: 0.2 };
/** A change of size that OCR's noise allows within a stack, but that still speaks for a break. */
const SHRINKS = 1.15;
/** Bullets that also occur in running text. */
const DOUBTFUL_BULLETS = '-–—*o§';
const CONJUNCTION = /^(?:and|or|and\/or|but|plus|et|ou|أو|و)$/;

/** As in "the goods; and". */
function endsListEntry({ line: { words }, last }: Row): boolean {
  const before = words[last === words[0] ? 1 : words.length - 2];
  return before !== undefined && CONJUNCTION.test(last.text) && /[;,،؛]$/.test(before.text);
}

const isInHeading = ({ stack: { rows, setting }, above, below }: Seam): boolean =>
  rows.length <= MAX_HEADING_LINES && isDisplay(above, setting) && isDisplay(below, setting);

function wording(seam: Seam): number {
  const { above, below } = seam;
  const ending = above.last.text;
  const start = !below.label && startsInLowerCase(below.lead) ? -2 : 0;
  if (below.label && endsInCitation(ending)) return -4;
  if (endsSentence(ending) || (below.label && endsListEntry(above))) return start + (seam.stack.sentenceALine ? 2 : 1);
  if (below.label && isInHeading(seam)) return 0;
  // Arabic has no capitals, so any word without a stop may be in mid sentence.
  const isUnfinished = startsInLowerCase(ending) || isRightToLeftCode(ending.charCodeAt(0));
  return isUnfinished || endsWithHyphen(ending) || ending.endsWith(',') ? start - 1 : start;
}

function labelling({ stack, opening, above, below }: Seam): number {
  if (!below.label) {
    const isAlone = above === opening && above.line.words.length === 1 && isBareLabel(above.lead);
    return isAlone && (above.label || isDisplay(above, stack.setting)) ? -Infinity : 0;
  }
  const isPlain = below.label === 'bullet' && !DOUBTFUL_BULLETS.includes(below.lead[0]!);
  const isNamed = below.label === 'division' && !isDisplay(below, stack.setting) && !isBareLabel(below.lead);
  const hangs = below.labelGap > TAB && below.labelGap > below.widestGap + ALIGNED / 2;
  const isSibling = opening.label === below.label && Math.abs(opening.start - below.start) < ALIGNED * below.size;
  // Where items have space above them, a label that a full line runs into is part of a sentence.
  const isInline = stack.spacesItems && !isPlain && roomAfter(above, below, stack.column.end) < 1;
  return (isPlain ? 3 : isNamed ? 1 : 2) + (hangs ? 2 : 0) + (isSibling ? 1 : 0) - (isInline ? 2 : 0);
}

function shortness(seam: Seam): number {
  const { stack, index, above, below } = seam;
  // Headings and centred lines are broken for their sense.
  if (shareCentre(above, below) || (above.style === below.style && isInHeading(seam))) return 0;
  const room = roomAfter(above, below, stack.end);
  if (room > Math.max(AMPLE_ROOM.ems, (AMPLE_ROOM.share * (stack.end - stack.start)) / above.size)) {
    // Beside a picture, lines are as short as their neighbours.
    return roomAfter(above, below, Math.max(index > 1 ? stack.rows[index - 2]!.end : -Infinity, below.end)) > 1 ? 3 : 2;
  }
  return stack.brokenByHand ? 2 : room > 1 ? 1.5 : 0;
}

function indentation({ opening, above, below }: Seam): number {
  const aligned = ALIGNED * below.size;
  if (Math.abs(below.start - above.start) < aligned || shareCentre(above, below)) return 0;
  if (above !== opening) return 2;
  if (above.label && Math.abs(below.start - above.textStart) < aligned) return below.label ? 0 : -1;
  const isAskew = below.start > above.end || below.end < above.start;
  return isAskew && above.line.words.length < FEW_WORDS ? 3 : 0;
}

function fields({ stack, opening, above, below }: Seam): number {
  if (
    !startsWithField(below.lead) ||
    (above.line.words.length >= FEW_WORDS && roomAfter(above, below, stack.column.end) < 1)
  )
    return 0;
  return startsWithField(opening.lead) || stack.column.end - above.end > SHORT_LINE * above.size ? 2 : 0;
}

const differ = (a: Row['style'], b: Row['style']): boolean => a.font !== b.font || a.color !== b.color;
const isUniform = ({ first, last, style }: Row): boolean => !differ(first.style, style) && !differ(last.style, style);

function styling({ above, below }: Seam): number {
  const weightChanges = isBold(above) ? !below.first.style.bold : isBold(below) && !above.last.style.bold;
  const faceChanges = differ(above.last.style, below.first.style) && differ(above.style, below.style);
  const shrinks = above.size > SHRINKS * below.size;
  return (
    (shrinks ? 1 : 0) + (weightChanges ? 1.5 : 0) + (faceChanges && (isUniform(above) || isUniform(below)) ? 1 : 0)
  );
}

function tagging({ above, below }: Seam): number {
  const a = above.last.tag;
  const b = below.first.tag;
  return a && b && a.role !== b.role ? 1 : 0;
}

const breakPoints = (seam: Seam): number =>
  wording(seam) + labelling(seam) + shortness(seam) + indentation(seam) + fields(seam) + styling(seam) + tagging(seam);

/** Wrapped lines seldom end where a sentence does, and hardly ever this many of a few. */
const MIN_SENTENCE_LINES = 3;

function isSentenceALine(rows: readonly Row[]): boolean {
  if (rows.length < MIN_SENTENCE_LINES || rows.some((row) => startsInLowerCase(row.lead))) return false;
  const ended = rows.filter((row) => endsSentence(row.last.text)).length;
  return ended >= MIN_SENTENCE_LINES && 2 * ended >= rows.length;
}

function isBrokenByHand(rows: readonly Row[], { start, end }: Margins, column: Margins, setting: Setting): boolean {
  if (end - start > SHORT_LINE * rows[0]!.size || rows.every((row) => isDisplay(row, setting))) return false;
  if (2 * (end - start) < column.end - column.start) return true;
  return rows.every((row) => /^[A-Z\d(/]/.test(row.lead) && row.line.words.length < FEW_WORDS);
}

/** Most seams: a line carries a sentence on, straight under the line before and in its type. No other evidence outweighs that. */
const carriesOn = (above: Row, below: Row): boolean =>
  below.label === undefined &&
  below.first.style === above.last.style &&
  below.first.tag === above.last.tag &&
  below.size === above.size &&
  Math.abs(below.start - above.start) < ALIGNED * below.size &&
  startsInLowerCase(below.lead) &&
  !endsSentence(above.last.text);

function splitStack(stack: Stack): Row[][] {
  const { rows } = stack;
  let paragraph = [rows[0]!];
  const paragraphs = [paragraph];
  for (let index = 1; index < rows.length; index++) {
    const below = rows[index]!;
    const above = rows[index - 1]!;
    const goesOn =
      !below.opens &&
      (carriesOn(above, below) || breakPoints({ stack, index, opening: paragraph[0]!, above, below }) < BREAK_POINTS);
    if (goesOn || below.kind === 'code') paragraph.push(below);
    else {
      paragraph = [below];
      paragraphs.push(paragraph);
    }
  }
  return paragraphs;
}

/** Cuts a column's stacks wherever the evidence for a break is enough. */
export function paragraphsOf(stacks: readonly Row[][], column: Margins, setting: Setting): Row[][] {
  let balance = 0;
  for (let at = 0; at < stacks.length; at++) {
    const rows = stacks[at]!;
    for (let index = 0; index < rows.length; index++) if (rows[index]!.label) balance += index === 0 ? 1 : -1;
  }
  return gather(stacks, (rows) => {
    if (rows.length === 1) return [rows];
    const margins = marginsOf(rows);
    const { start, end } = margins;
    const brokenByHand = isBrokenByHand(rows, margins, column, setting);
    const sentenceALine = isSentenceALine(rows);
    return splitStack({ rows, start, end, column, spacesItems: balance > 0, brokenByHand, sentenceALine, setting });
  });
}
