import { gather } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { endsSentence } from '../punctuation.ts';
import { breakScore, FEW_WORDS, SHORT_LINE, type Stack } from './evidence.ts';
import { ALIGNED, type Margins, marginsOf, roomAfter } from './margins.ts';
import type { Row } from './row.ts';
import type { Setting } from './setting.ts';
import { isDisplay } from './spacing.ts';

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

const isFullAndUnfinished = (above: Row, below: Row, end: number): boolean =>
  above.line.words.length >= FEW_WORDS && startsInLowerCase(above.last.text) && roomAfter(above, below, end) < 1;

/** Most lines carry a sentence on, straight under the line before and in its type. No other evidence outweighs that. */
const carriesOn = (above: Row, below: Row, end: number): boolean =>
  below.label === undefined &&
  below.first.style === above.last.style &&
  below.first.tag === above.last.tag &&
  below.size === above.size &&
  Math.abs(below.start - above.start) < ALIGNED * below.size &&
  (startsInLowerCase(below.lead) || isFullAndUnfinished(above, below, end)) &&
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
      (carriesOn(above, below, stack.column.end) ||
        breakScore({ stack, index, opening: paragraph[0]!, above, below }) <= 0);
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
