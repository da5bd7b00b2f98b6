import { startsInLowerCase } from '../labels.ts';
import { endsSentence, endsWithHyphen } from '../punctuation.ts';
import { isBold, type Row } from './row.ts';
import type { Setting } from './setting.ts';

/** Where a run of rows starts and ends, in the direction of reading. */
export interface Margins {
  start: number;
  end: number;
}

/** In ems: edges that differ by less are aligned. */
export const ALIGNED = 0.5;
/** In ems: single spacing, for a page that has no wrapped line to measure. */
const USUAL_PITCH = 1.25;
/** In ems: beyond double spacing. */
const MAX_PITCH = 3.2;
/** Lines that are this much further apart than their neighbours have paragraph spacing between them. */
const SPACED = 1.22;
/** Words that a cross-reference follows, where a label could not. */
const CITING =
  /^(?:sections?|articles?|clauses?|paragraphs?|sub\w+|schedules?|exhibits?|alinéas?|no\.|§+|المادة|الفقرة|البند|رقم)$/i;
const CONJUNCTION = /^(?:and|or|and\/or|but|plus|et|ou|أو|و)$/;

export function marginsOf(rows: readonly Row[]): Margins {
  let start = Infinity;
  let end = -Infinity;
  for (const row of rows) {
    if (row.start < start) start = row.start;
    if (row.end > end) end = row.end;
  }
  return { start, end };
}

export const differInSize = (a: number, b: number, slack: number): boolean => Math.abs(a - b) > slack * Math.max(a, b);

const pitchOf = (above: Row, below: Row): number =>
  (below.baseline - above.baseline) / Math.max(above.size, below.size);

/** The median distance below lines that are long and stop in mid sentence. */
export function wrapPitch(columns: readonly (readonly Row[])[]): number {
  const pitches: number[] = [];
  for (const rows of columns) {
    const { start, end } = marginsOf(rows);
    for (let index = 1; index < rows.length; index++) {
      const above = rows[index - 1]!;
      const below = rows[index]!;
      const wraps = above.end > end - 0.2 * (end - start) && above.line.words.length > 3 && above.widestGap < 2;
      if (wraps && !below.label && !endsSentence(above.last.text)) pitches.push(pitchOf(above, below));
    }
  }
  const measured = pitches.filter((pitch) => pitch < MAX_PITCH).sort((a, b) => a - b);
  return measured[(measured.length - 1) >> 1] ?? USUAL_PITCH;
}

/** In ems: how much of the line would have been left had the next word stood on it. */
const roomAfter = (above: Row, below: Row, end: number): number =>
  (end - above.end - (below.first.x1 - below.first.x0)) / above.size;

/** A long line that stops in mid sentence, above one that goes on in lower case. */
function plainlyWraps(above: Row, below: Row, margins: Margins): boolean {
  return (
    !below.label &&
    startsInLowerCase(below.lead) &&
    !endsSentence(above.last.text) &&
    roomAfter(above, below, margins.end) < 0.2 * ((margins.end - margins.start) / above.size)
  );
}

/** Whether white space or a change of size parts row `index` from the one above. */
function isSetApart(rows: readonly Row[], index: number, margins: Margins, setting: Setting): boolean {
  const above = rows[index - 1]!;
  const below = rows[index]!;
  if (above.kind === 'code' || below.kind === 'code') return above.kind !== below.kind;
  const pitch = pitchOf(above, below);
  if (differInSize(above.size, below.size, setting.sizeSlack)) {
    return !(
      pitch < SPACED * setting.pitch &&
      !differInSize(above.size, below.size, 0.25) &&
      plainlyWraps(above, below, margins)
    );
  }
  let usual = Math.max(setting.pitch, 1.1);
  // A single-spaced passage on a double-spaced page has a pitch of its own.
  for (let other = index - 1; other <= index + 1; other += 2) {
    if (other < 1 || other >= rows.length || rows[other]!.size !== rows[other - 1]!.size) continue;
    usual = Math.min(usual, Math.max(pitchOf(rows[other - 1]!, rows[other]!), USUAL_PITCH));
  }
  return pitch > SPACED * usual && !(pitch < MAX_PITCH && plainlyWraps(above, below, margins));
}

export const isCentred = (row: Row, margins: Margins): boolean =>
  Math.abs(row.start + row.end - margins.start - margins.end) < 3 * row.size;

const shareCentre = (a: Row, b: Row): boolean =>
  Math.abs(a.start + a.end - b.start - b.end) < 2 * ALIGNED * a.size && Math.abs(a.start - b.start) > ALIGNED * a.size;

// Each kind of evidence gives points for a break between two rows, or against it.

function wording(above: Row, below: Row): number {
  const ending = above.last.text;
  let points = 0;
  if (endsSentence(ending)) points += 1;
  else if (below.label && CITING.test(ending)) points -= 4;
  else if (below.label && CONJUNCTION.test(ending) && endsListEntry(above)) points += 1;
  else if (endsWithHyphen(ending) || ending.endsWith(',') || startsInLowerCase(ending)) points -= 1;
  if (!below.label && startsInLowerCase(below.lead)) points -= 2;
  return points;
}

/** As in "the goods; and". */
function endsListEntry({ line: { words }, last }: Row): boolean {
  const before = words[last === words[0] ? 1 : words.length - 2];
  return before !== undefined && /[;,،؛]$/.test(before.text);
}

function labelling(opening: Row, below: Row): number {
  if (!below.label) return 0;
  const hangs = below.labelGap > 0.9 && below.labelGap > 1.3 * below.widestGap;
  const isSibling = opening.label === below.label && Math.abs(opening.start - below.start) < ALIGNED * below.size;
  const base = below.label === 'bullet' ? 2.5 : below.label === 'item' ? 1.5 : 0.5;
  return base + (hangs ? 2 : 0) + (isSibling ? 1 : 0);
}

function shortness(above: Row, below: Row, stack: Margins, region: Margins): number {
  if (shareCentre(above, below)) return 0;
  const width = (stack.end - stack.start) / above.size;
  const room = roomAfter(above, below, stack.end);
  if (room > Math.max(3, 0.2 * width)) return 3;
  if (room > 1) return 1.5;
  // Lines that are all short, such as an address, were broken by hand.
  return width < 0.5 * ((region.end - region.start) / above.size) && width < 20 ? 2 : 0;
}

function indentation(opening: Row, above: Row, below: Row): number {
  if (shareCentre(above, below)) return 0;
  const shift = (below.start - above.start) / below.size;
  if (Math.abs(shift) < ALIGNED) return 0;
  if (above !== opening) return 2;
  if (above.label && Math.abs(below.start - above.textStart) < ALIGNED * below.size) return -1;
  return below.start > above.end || below.end < above.start ? 3 : 0;
}

function styling(above: Row, below: Row): number {
  const boldChanges = isBold(above) ? !below.first.style.bold : isBold(below) && !above.last.style.bold;
  const differs = (a: Row['style'], b: Row['style']): boolean => a.font !== b.font || a.color !== b.color;
  const faceChanges = differs(above.style, below.style) && differs(above.last.style, below.first.style);
  return (boldChanges ? 1.5 : 0) + (faceChanges ? 1 : 0);
}

function tagging(above: Row, below: Row): number {
  const [a, b] = [above.last.tag, below.first.tag];
  return a && b && a !== b && a.role !== b.role ? 1 : 0;
}

const BREAK_POINTS = 2;

function splitStack(rows: readonly Row[], region: Margins, paragraphs: Row[][]): void {
  const stack = marginsOf(rows);
  let paragraph = [rows[0]!];
  paragraphs.push(paragraph);
  for (let index = 1; index < rows.length; index++) {
    const opening = paragraph[0]!;
    const above = rows[index - 1]!;
    const below = rows[index]!;
    const points =
      wording(above, below) +
      labelling(opening, below) +
      shortness(above, below, stack, region) +
      indentation(opening, above, below) +
      styling(above, below) +
      tagging(above, below);
    if (below.kind === 'code' || (points < BREAK_POINTS && !below.opens)) paragraph.push(below);
    else {
      paragraph = [below];
      paragraphs.push(paragraph);
    }
  }
}

/** Cuts a region's rows into evenly spaced stacks, and each stack where the evidence for a break is enough. */
export function paragraphsOf(rows: readonly Row[], margins: Margins, setting: Setting): Row[][] {
  const paragraphs: Row[][] = [];
  let start = 0;
  for (let index = 1; index <= rows.length; index++) {
    if (index < rows.length && !isSetApart(rows, index, margins, setting)) continue;
    splitStack(rows.slice(start, index), margins, paragraphs);
    start = index;
  }
  return paragraphs;
}
