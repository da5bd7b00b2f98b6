import { type Line, overlapX, overlapY, type PageGeometry, type TextStyle, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import type { Draft } from '../draft.ts';
import { lineText } from '../text/write.ts';
import { asideBlock } from './aside.ts';
import { isDated, saysReceived } from './wording.ts';

const MAX_LINES = 8;
/** "Received for filing in court". */
const MAX_OPENING_WORDS = 5;
/** In ems of the larger line. */
const MAX_PITCH = 2.4;
/** As a share of the page's width. */
const MAX_WIDTH = 0.45;
/** Bounds the work on a page that lists receipts. */
const MAX_TRIED = 6;

const familyOf = ({ font }: TextStyle): string => font.replace(/(?:[-,]|Bold|PS|MT).*/, '');

/** A stamp has one ink: a colour, or in black a family of fonts. */
function shareInk({ words: [a] }: Line, { words: [b] }: Line): boolean {
  return a!.style.color === b!.style.color && (a!.style.color !== 0 || familyOf(a!.style) === familyOf(b!.style));
}

/** The lines in the ink of `opening` that stand over and under it. */
function stackAround(opening: Line, inked: readonly Line[]): Line[] {
  const column = inked.filter((line) => overlapX(line, opening) > 0);
  const adjoins = (at: number): boolean => {
    const [above, below] = [column[at - 1], column[at]];
    return !!above && !!below && below.baseline - above.baseline < MAX_PITCH * Math.max(above.size, below.size);
  };
  let start = column.indexOf(opening);
  let end = start + 1;
  while (adjoins(start)) start--;
  while (adjoins(end)) end++;
  return column.slice(start, end);
}

function isStamp(stack: readonly Line[], inked: readonly Line[], lines: readonly Line[], pageWidth: number): boolean {
  if (stack.length < 2 || stack.length > MAX_LINES || 2 * inked.length > lines.length + stack.length) return false;
  if (stack.some((line) => widthOf(line) > MAX_WIDTH * pageWidth) || !stack.some((line) => isDated(lineText(line))))
    return false;
  // In a table's column of receipts, the other cells are printed alike.
  return !inked.some((line) => !stack.includes(line) && stack.some((own) => overlapY(own, line) > own.size / 2));
}

/** Takes out the dated stamps with which an office receives a paper. They stand beside its text, or over it. */
export function takeStamps({ width }: PageGeometry, given: Line[]): { lines: Line[]; stamps: Line[][] } {
  const mayOpen = (line: Line): boolean =>
    line.words.length <= MAX_OPENING_WORDS && !startsInLowerCase(line.words[0]!.text) && saysReceived(lineText(line));
  const stamps: Line[][] = [];
  let lines = given;
  for (const opening of given.filter(mayOpen).slice(0, MAX_TRIED)) {
    if (!lines.includes(opening)) continue;
    const inked = lines.filter((line) => shareInk(line, opening));
    const stack = stackAround(opening, inked);
    if (stack.length === lines.length || !isStamp(stack, inked, lines, width)) continue;
    stamps.push(stack);
    lines = lines.filter((line) => !stack.includes(line));
  }
  return { lines, stamps };
}

/** A stamp says when a paper was filed, so it stays in the body: as one block, before or after the page's own text. */
export function withStamps({ pageNum, height }: PageGeometry, stamps: readonly Line[][], drafts: Draft[]): Draft[] {
  if (stamps.length === 0) return drafts;
  const at = (top: boolean): Draft[] =>
    stamps.filter(([first]) => first!.y0 < height / 2 === top).map((lines) => asideBlock('paragraph', lines, pageNum));
  return [...at(true), ...drafts, ...at(false)];
}
