import { boundsOf, gather, type Line, type Span } from '@pdfx/core/internal';
import { type Tier, textOf } from './tiers.ts';
import { isAmountSuffix, isCurrencySign, isValue } from './tokens.ts';

/** Words on one baseline that belong to one cell. */
export interface Phrase extends Line {
  text: string;
  value: boolean;
  bold: boolean;
  /** The columns that it stands in, once they are known. */
  first: number;
  last: number;
}

/** Whether a vertical line passes between two words of a tier. */
export type WallTest = (tier: Tier, left: Span, right: Span) => boolean;

/** Ems. Wider than two spaces in most fonts, and narrower than the gaps between most columns. */
const CELL_GAP = 0.65;
/** Ems. A typewriter's space is 0.6 em. */
const MONOSPACE_CELL_GAP = 1;
/** Ems. A narrower gap is kerning, or a change of style in a word. */
export const WORD_GAP = 0.15;
/** Ems. The widest space in a proportional font. */
const SPACE = 0.4;
/** Ems from an amount to the sign or bracket after it. Further off, the sign is a column of units. */
const MAX_SUFFIX_GAP = 2.5;

export function toPhrase(words: Span[], { baseline, size }: Pick<Line, 'baseline' | 'size'>): Phrase {
  const { x0, y0, x1, y1 } = boundsOf(words);
  const text = textOf({ words });
  const bold = words[0]!.style.bold;
  return { x0, y0, x1, y1, words, baseline, size, text, value: isValue(text), bold, first: 0, last: 0 };
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Two numbers that each have a separator are not groups of digits of one number. */
const isWholeAmount = (text: string): boolean => /^[-−$]?\d*[.,]\d[\d.,]*%?$/.test(text) && !/[.,]$/.test(text);

const gapOf = (left: Span, right: Span, size: number): number => (right.x0 - left.x1) / size;

/** Whether the word at `index` is a currency sign that belongs to the amount after it, however far that is. */
function isLeadingSign(words: readonly Span[], index: number, size: number): boolean {
  const sign = words[index]!;
  if (!isCurrencySign(sign.text) || index + 1 === words.length || !isValue(words[index + 1]!.text)) return false;
  const before = words[index - 1];
  return !before || !isValue(before.text) || gapOf(before, sign, size) > SPACE;
}

/** Whether the word at `index` is in the same cell as the one before it. */
function sharesCell(words: readonly Span[], index: number, size: number): boolean {
  const left = words[index - 1]!;
  const right = words[index]!;
  const gap = gapOf(left, right, size);
  if (gap < WORD_GAP) return true;
  const afterDigit = isDigit(left.text.charCodeAt(left.text.length - 1));
  if (afterDigit && isWholeAmount(left.text) && isWholeAmount(right.text)) return false;
  if (afterDigit && isLeadingSign(words, index, size)) return false;
  if (gap < (left.style.monospace ? MONOSPACE_CELL_GAP : CELL_GAP) || isLeadingSign(words, index - 1, size))
    return true;
  const trails = isAmountSuffix(right.text) || (isCurrencySign(right.text) && !isValue(words[index + 1]?.text ?? ''));
  return trails && gap < MAX_SUFFIX_GAP && isValue(left.text);
}

export function toPhrases(tiers: readonly Tier[], wallBetween?: WallTest): Tier<Phrase>[] {
  return tiers.map((tier) => {
    const words = tier.items.length > 1 ? gather(tier.items, (line) => line.words) : tier.items[0]!.words;
    const items: Phrase[] = [];
    for (let start = 0, end = 1; start < words.length; start = end++) {
      while (
        end < words.length &&
        sharesCell(words, end, tier.size) &&
        !wallBetween?.(tier, words[end - 1]!, words[end]!)
      )
        end++;
      items.push(toPhrase(words.slice(start, end), tier));
    }
    const { x0, y0, x1, y1, baseline, size } = tier;
    return { x0, y0, x1, y1, items, baseline, size };
  });
}
