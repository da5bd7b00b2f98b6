import { type Line, overlapX, type Span, type TextStyle } from '@pdfx/core';
import { type LabelKind, labelKind, labelLength, startsInLowerCase } from '../labels.ts';
import { leadOf, lineOf } from '../line-parts.ts';

/** One whole line of a region. `start`, `textStart` and `end` grow in the direction of reading. */
export interface Row {
  line: Line;
  start: number;
  /** Where the text after its label starts. */
  textStart: number;
  end: number;
  baseline: number;
  size: number;
  /** The style of its longest run of text. */
  style: TextStyle;
  characters: number;
  boldCharacters: number;
  /** Its first few words. */
  lead: string;
  first: Span;
  last: Span;
  label: LabelKind | undefined;
  /** In ems: the gap after its label, and the widest gap elsewhere. */
  labelGap: number;
  widestGap: number;
  /** The kind of the block that ends with it, where that shows in the rows around it. */
  kind: 'contents' | 'footnote' | 'code' | undefined;
  /** It starts a block, whatever it looks like. */
  opens: boolean;
}

/** In ems: baselines that differ by less are one row. */
const SAME_ROW = 0.45;
/** In ems: a raised mark or a hanging number is no wider than the first, and no further off its line than the second. */
const MARK_WIDTH = 2.5;
const MARK_SHIFT = 0.75;
/** In ems: a gap that is wider was made with a tab. */
export const TAB = 0.9;

function joinLines(parts: Line[]): Line {
  let main = parts[0]!;
  const words: Span[] = [];
  for (const part of parts.sort((a, b) => a.x0 - b.x0)) {
    if (part.x1 - part.x0 > main.x1 - main.x0) main = part;
    for (let index = 0; index < part.words.length; index++) words.push(part.words[index]!);
  }
  // OCR may draw a word's box over the next, which then becomes a part of its own inside another.
  const isNested = parts.some(
    (part) =>
      part.words[0]!.order > main.words[0]!.order &&
      part.words[0]!.order < main.words.at(-1)!.order &&
      overlapX(part, main) > 0 &&
      part !== main,
  );
  return lineOf(isNested ? words.sort((a, b) => a.x0 - b.x0) : words, main);
}

/** How many of the words, in the direction of reading, the row's label takes up. */
function labelWords(words: readonly Span[], lead: string, rightToLeft: boolean): number {
  let count = 0;
  for (let left = labelLength(lead); left > 0 && count < words.length; count++) {
    left -= words[rightToLeft ? words.length - 1 - count : count]!.text.length + 1;
  }
  return count < words.length ? count : 0;
}

/** A number with no stop or bracket is a label only when a tab sets it off from a capital. */
function hasHangingNumber({ words, size }: Line, rightToLeft: boolean): boolean {
  if (words.length < 2 || rightToLeft) return false;
  const number = words[0]!;
  const next = words[1]!;
  return (
    number.text.length < 3 && next.x0 - number.x1 > TAB * size && /^\d+ [A-ZÀ-Ý“"]/.test(`${number.text} ${next.text}`)
  );
}

function rowOf(line: Line, rightToLeft: boolean): Row {
  const { words, baseline, size } = line;
  // Most rows start in mid sentence, and their first word shows that they have no label.
  const opening = words[0]!.text;
  const isPlain =
    !rightToLeft && opening.length > 1 && startsInLowerCase(opening) && !'.)]'.includes(opening[opening.length - 1]!);
  const lead = isPlain ? opening : leadOf(line, rightToLeft);
  const hangs = hasHangingNumber(line, rightToLeft);
  const label = hangs ? 'item' : isPlain ? undefined : labelKind(lead);
  const labelled = hangs ? 1 : label ? labelWords(words, lead, rightToLeft) : 0;
  const afterLabel = rightToLeft ? words.length - labelled : labelled;
  let style = words[0]!.style;
  let characters = 0;
  let boldCharacters = 0;
  let run = 0;
  let longestRun = 0;
  let labelGap = 0;
  let widestGap = 0;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const { length } = word.text;
    characters += length;
    if (word.style.bold) boldCharacters += length;
    if (index > 0) {
      const before = words[index - 1]!;
      const gap = (word.x0 - before.x1) / size;
      if (index === afterLabel) labelGap = gap;
      else if (gap > widestGap) widestGap = gap;
      if (word.style !== before.style) run = 0;
    }
    run += length;
    if (run > longestRun) {
      longestRun = run;
      style = word.style;
    }
  }
  return {
    line,
    start: rightToLeft ? -line.x1 : line.x0,
    textStart: rightToLeft ? -words[afterLabel - 1]!.x1 : words[afterLabel]!.x0,
    end: rightToLeft ? -line.x0 : line.x1,
    baseline,
    size,
    style,
    characters,
    boldCharacters,
    lead,
    first: words[rightToLeft ? words.length - 1 : 0]!,
    last: words[rightToLeft ? 0 : words.length - 1]!,
    label,
    labelGap,
    widestGap,
    kind: undefined,
    opens: false,
  };
}

const isMark = ({ words, x0, x1, size }: Line): boolean => words.length === 1 && x1 - x0 < MARK_WIDTH * size;

function shareRow(upper: Line, lower: Line): boolean {
  const shift = (lower.baseline - upper.baseline) / Math.max(upper.size, lower.size);
  return shift < SAME_ROW || (shift < MARK_SHIFT && (isMark(upper) || isMark(lower)) && overlapX(upper, lower) <= 0);
}

/** Joins the parts that share a baseline, and returns the rows from top to bottom. */
export function rowsOf(parts: Line[], rightToLeft: boolean): Row[] {
  parts.sort((a, b) => a.baseline - b.baseline);
  const rows: Row[] = [];
  for (let start = 0, end = 1; start < parts.length; start = end++) {
    while (end < parts.length && shareRow(parts[start]!, parts[end]!)) end++;
    rows.push(rowOf(end - start === 1 ? parts[start]! : joinLines(parts.slice(start, end)), rightToLeft));
  }
  return rows;
}

/** A row is bold when its label or a mark is all that is not. */
export const isBold = (row: Row): boolean => row.boldCharacters >= 0.8 * row.characters;
