import { type Line, overlapX, type Span, type TextStyle } from '@pdfx/core/internal';
import { type LabelKind, startsInLowerCase } from '@pdfx/languages';
import { labelKind, labelLength } from '../labels.ts';
import { leadOf, lineOf } from '../line-parts.ts';
import { lineText } from '../text/write.ts';
import { isTypedRule, underlinedBy } from './typed-underlines.ts';

/** One whole line of a region. `start`, `textStart` and `end` grow in the direction of reading. */
export interface Row {
  line: Line;
  start: number;
  /** Where the text after its label starts. */
  textStart: number;
  end: number;
  baseline: number;
  /** In ems: how far it stands below the row above. */
  pitch: number;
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

/** OCR may draw a word's box over the next words, which then become a part of their own, inside another. */
const isInside = ({ x0, x1, words: [first] }: Line, outer: Line): boolean =>
  x0 > outer.x0 && x1 < outer.x1 && first!.order > outer.words[0]!.order && first!.order < outer.words.at(-1)!.order;

function joinLines(parts: Line[]): Line {
  let main = parts[0]!;
  const words: Span[] = [];
  for (const part of parts.sort((a, b) => a.x0 - b.x0)) {
    if (part.x1 - part.x0 > main.x1 - main.x0) main = part;
    for (let index = 0; index < part.words.length; index++) words.push(part.words[index]!);
  }
  return lineOf(parts.some((part) => isInside(part, main)) ? words.sort((a, b) => a.x0 - b.x0) : words, main);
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
function hasHangingNumber({ words, size }: Line): boolean {
  if (words.length < 2) return false;
  const number = words[0]!;
  const next = words[1]!;
  return (
    number.text.length < 3 && next.x0 - number.x1 > TAB * size && /^\d+ [A-ZÀ-Ý“"]/.test(`${number.text} ${next.text}`)
  );
}

/** Most rows start in mid sentence, and their first word shows that they have no label. */
const isPlainWord = (text: string): boolean =>
  text.length > 1 && startsInLowerCase(text) && !'.)]'.includes(text[text.length - 1]!);

/** The row's lead and label, and how many words the label takes up. */
function openingOf(line: Line, rightToLeft: boolean): Pick<Row, 'lead' | 'label'> & { labelled: number } {
  const { text } = line.words[0]!;
  if (!rightToLeft && isPlainWord(text)) return { lead: text, label: undefined, labelled: 0 };
  const lead = leadOf(line, rightToLeft);
  if (!rightToLeft && hasHangingNumber(line)) return { lead, label: 'item', labelled: 1 };
  const label = labelKind(lead);
  return { lead, label, labelled: label && label !== 'division' ? labelWords(line.words, lead, rightToLeft) : 0 };
}

/** One pass over the words for their style and gaps. The gap before word `afterLabel` is the label's. */
function measureWords(
  { words, size }: Line,
  afterLabel: number,
): Pick<Row, 'style' | 'characters' | 'boldCharacters' | 'labelGap' | 'widestGap'> {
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
  return { style, characters, boldCharacters, labelGap, widestGap };
}

function rowOf(line: Line, above: Row | undefined, rightToLeft: boolean): Row {
  const { words, baseline, size } = line;
  const { lead, label, labelled } = openingOf(line, rightToLeft);
  const afterLabel = rightToLeft ? words.length - labelled : labelled;
  const { style, characters, boldCharacters, labelGap, widestGap } = measureWords(line, afterLabel);
  return {
    line,
    start: rightToLeft ? -line.x1 : line.x0,
    textStart: rightToLeft ? -words[afterLabel - 1]!.x1 : words[afterLabel]!.x0,
    end: rightToLeft ? -line.x0 : line.x1,
    baseline,
    pitch: above ? (baseline - above.baseline) / Math.max(above.size, size) : Infinity,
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

/** In ems: a mark may be kerned this far over the word beside it. */
const KERN = 0.1;

/** The mark stands beside the line, or in a space that the line leaves for it. */
const isMarkOf = (mark: Line, line: Line): boolean =>
  isMark(mark) &&
  (overlapX(mark, line) <= 0 ||
    (mark.size < line.size && line.words.every((word) => overlapX(mark, word) < KERN * line.size)));

function shareRow(upper: Line, lower: Line): boolean {
  const shift = (lower.baseline - upper.baseline) / Math.max(upper.size, lower.size);
  return shift < SAME_ROW || (shift < MARK_SHIFT && (isMarkOf(upper, lower) || isMarkOf(lower, upper)));
}

/** Joins the parts that share a baseline, and returns the rows from top to bottom. */
export function rowsOf(parts: Line[], rightToLeft: boolean, above?: Row): Row[] {
  parts.sort((a, b) => a.baseline - b.baseline);
  const rows: Row[] = [];
  let row = above;
  let pitchOfRule = 0;
  for (let start = 0, end = 1; start < parts.length; start = end++) {
    while (end < parts.length && shareRow(parts[start]!, parts[end]!)) end++;
    const line = end - start === 1 ? parts[start]! : joinLines(parts.slice(start, end));
    const last = rows.at(-1);
    const underlined = last && underlinedBy(last.line, line);
    row = rowOf(line, row, rightToLeft);
    if (underlined) rows[rows.length - 1] = { ...rowOf(underlined, undefined, rightToLeft), pitch: last.pitch };
    else if (isTypedRule(line)) pitchOfRule = row.pitch;
    else {
      if (pitchOfRule > row.pitch) row.pitch = pitchOfRule;
      pitchOfRule = 0;
      rows.push(row);
    }
  }
  return rows;
}

/** Text is bold when this share of it is: a label or a mark may not be. */
export const BOLD_SHARE = 0.8;

export const isBold = (row: Row): boolean => row.boldCharacters >= BOLD_SHARE * row.characters;

/** In characters: enough of a line to find it on the page. */
const QUOTED = 30;

/** The place between two rows, for whoever asks why. */
export const describeRows = ({ above, below }: { above: Row; below: Row }): { text: string } => ({
  text: `${lineText(above.line).slice(-QUOTED)} / ${lineText(below.line).slice(0, QUOTED)}`,
});
