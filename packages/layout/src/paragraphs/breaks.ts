import { labelLength, startsInLowerCase } from '../labels.ts';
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
const DASHES = '-–—*o§';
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

interface Surroundings {
  stack: Margins;
  region: Margins;
  /** Most of the region's labelled rows have space above them. */
  spacesItems: boolean;
}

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

function labelling(opening: Row, above: Row, below: Row, { region, spacesItems }: Surroundings): number {
  if (above === opening && above.label === 'item' && above.lead.length === labelLength(above.lead) && !below.label)
    return -4;
  if (!below.label) return 0;
  const hangs = below.labelGap > 0.9 && below.labelGap > 1.3 * below.widestGap;
  const isSibling = opening.label === below.label && Math.abs(opening.start - below.start) < ALIGNED * below.size;
  const isPlain = below.label === 'bullet' && !DASHES.includes(below.lead[0]!);
  const base = isPlain ? 3 : below.label === 'division' ? 0.5 : 1.5;
  // Where items have space above them, a label that a full line runs into is part of a sentence.
  const isInline = spacesItems && !isPlain && roomAfter(above, below, region.end) < 1;
  return base + (hangs ? 2 : 0) + (isSibling ? 1 : 0) - (isInline ? 1.5 : 0);
}

function shortness(rows: readonly Row[], index: number, { stack, region }: Surroundings): number {
  const above = rows[index - 1]!;
  const below = rows[index]!;
  if (shareCentre(above, below)) return 0;
  const width = (stack.end - stack.start) / above.size;
  const room = roomAfter(above, below, stack.end);
  // Beside a picture, lines are as short as their neighbours.
  const nearby = Math.max(rows[index - 2]?.end ?? -Infinity, below.end);
  if (room > Math.max(3, 0.2 * width)) return roomAfter(above, below, nearby) > 1 ? 3 : 2;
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
  const isUniform = (row: Row): boolean => !differs(row.first.style, row.style) && !differs(row.last.style, row.style);
  const faceChanges =
    differs(above.style, below.style) &&
    differs(above.last.style, below.first.style) &&
    (isUniform(above) || isUniform(below));
  return (boldChanges ? 1.5 : 0) + (faceChanges ? 1 : 0);
}

function tagging(above: Row, below: Row): number {
  const [a, b] = [above.last.tag, below.first.tag];
  return a && b && a !== b && a.role !== b.role ? 1 : 0;
}

const BREAK_POINTS = 2;

function splitStack(rows: readonly Row[], around: Surroundings, paragraphs: Row[][]): void {
  let paragraph = [rows[0]!];
  paragraphs.push(paragraph);
  for (let index = 1; index < rows.length; index++) {
    const opening = paragraph[0]!;
    const above = rows[index - 1]!;
    const below = rows[index]!;
    const points =
      wording(above, below) +
      labelling(opening, above, below, around) +
      shortness(rows, index, around) +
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
export function paragraphsOf(rows: readonly Row[], region: Margins, setting: Setting): Row[][] {
  const stacks: Row[][] = [];
  let spacedItems = 0;
  for (const [index, row] of rows.entries()) {
    const isApart = index === 0 || isSetApart(rows, index, region, setting);
    if (isApart) stacks.push([row]);
    else stacks.at(-1)!.push(row);
    if (row.label) spacedItems += isApart ? 1 : -1;
  }
  const paragraphs: Row[][] = [];
  for (const stack of stacks)
    splitStack(stack, { stack: marginsOf(stack), region, spacesItems: spacedItems >= 0 }, paragraphs);
  return paragraphs;
}
