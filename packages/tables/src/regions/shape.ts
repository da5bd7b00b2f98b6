import { type Box, type Line, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { sharesTier, type Tier, textOf } from '../text/tiers.ts';
import { isLabel, isTitleOrNote, isValue } from '../text/tokens.ts';

/** Words and ems. A line that is at least this long is prose rather than a name or a value. */
const PROSE_WORDS = 5;
const PROSE_WIDTH = 12;

/** Ems of white between the lines of a wrapped cell. */
const WRAP_WHITE = 0.5;

/** Type this many times as large as a table's is a headline's. */
export const HEADLINE = 1.5;

export const isProse = (line: Line): boolean =>
  line.words.length >= PROSE_WORDS && widthOf(line) >= PROSE_WIDTH * line.size;

export const isTitleTier = ({ items }: Tier): boolean => isTitleOrNote(textOf({ words: items[0]!.words.slice(0, 4) }));

/** Whether a tier has a wide gap in it, other than the one after a bullet or a clause number. */
export function isSplit({ items }: Pick<Tier, 'items'>): boolean {
  if (items.length !== 2) return items.length > 2;
  const left = items[0]!;
  const right = items[1]!;
  if (left.words.length > 1 || !isLabel(left.words[0]!.text)) return true;
  return right.words.length === 1 && isValue(right.words[0]!.text);
}

/** Whether two tiers of a page are split, without the work of making its tiers. Most pages stop here. */
export function hasSplitTiers(lines: readonly Line[]): boolean {
  let gaps = 0;
  for (let index = 1; index < lines.length && gaps < 2; index++) {
    const a = lines[index - 1]!;
    const b = lines[index]!;
    if (sharesTier(b, a) && isSplit({ items: a.x0 < b.x0 ? [a, b] : [b, a] })) gaps++;
  }
  return gaps === 2;
}

/** The share of a table's width from which a line is text across the table and not one of its cells. */
const ACROSS = 0.7;

export const runsAcross = ({ items }: Tier, table: Box): boolean =>
  items.some((line) => widthOf(line) > ACROSS * widthOf(table) && isProse(line) && !isValue(line.words.at(-1)!.text));

/** Whether a tier next to a row is more of one of its cells. In the first column, it could as well be a note. */
export const wrapsCell = (tier: Tier, white: number, firstColumnEnd: number): boolean =>
  white < WRAP_WHITE * tier.size && (tier.x0 > firstColumnEnd || startsInLowerCase(tier.items[0]!.words[0]!.text));
