import { type Block, TextBuilder, WordFlag } from '@pdfx/core/internal';
import {
  guessLanguage,
  isAllCaps,
  isLower,
  LABEL_LENGTH,
  type Label,
  readLabel,
  type Vocabulary,
} from '@pdfx/languages';
import { endingOf } from '../titles.ts';
import { markFurniture } from './furniture.ts';
import { splitLines, type TextLine } from './lines.ts';

/** Points for one column of indent, so that plain text and pages are judged by the same distances. */
const COLUMN_WIDTH = 5;
/** A text whose lines are longer than this, in columns, is not hard-wrapped. */
const MAX_WRAP_WIDTH = 240;
/** Lines on either side that show how wide the text runs. */
const NEIGHBOURS = 4;
/** A line of proportional type can be full at this share of its neighbours' columns. */
const FULL_SHARE = 0.8;
/** Hard-wrapped text is at least this many columns wide. */
const MIN_WRAP_WIDTH = 36;
/** A line that stands this many columns further in than the one above is centred, and not a part of it. */
const MAX_HANGING_INDENT = 24;

const labelOf = ({ text }: TextLine, vocabulary: Vocabulary): Label | undefined =>
  readLabel(text.slice(0, LABEL_LENGTH).replace(/^[*_]+/, ''), vocabulary);

/** Whether the next line's first word would not have fitted on a line. */
function isFull(lines: readonly TextLine[], index: number): boolean {
  const line = lines[index]!;
  const around = lines.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
  const width = Math.max(MIN_WRAP_WIDTH, ...around.map((other) => (other.page === line.page ? other.width : 0)));
  const nextWord = lines[index + 1]!.text.slice(0, 40).split(' ')[0]!;
  return (
    width <= MAX_WRAP_WIDTH &&
    line.width + nextWord.length >= width * FULL_SHARE &&
    line.text.length * 2 > width - line.indent
  );
}

/** After a full line, only a label, a title in capitals, a new indent or a quoted term shows that a paragraph starts. */
function startsAfterFullLine(before: TextLine, line: TextLine, isEnded: boolean, vocabulary: Vocabulary): boolean {
  const label = labelOf(line, vocabulary);
  if (!isEnded) return label !== undefined && (isAllCaps(before.text) || /^\s\s/.test(line.text.slice(label.end)));
  if (isAllCaps(line.text) && !isAllCaps(before.text) && line.text.length * 2 < before.text.length) return true;
  const followsLabel = labelOf(before, vocabulary) !== undefined;
  if (label)
    return before.text.endsWith('.') || followsLabel || line.indent !== before.indent || line.page !== before.page;
  return (line.indent > before.indent + 1 && !followsLabel) || (/^["“«]/.test(line.text) && before.text.endsWith('.'));
}

function startsParagraph(lines: readonly TextLine[], index: number, vocabulary: Vocabulary): boolean {
  const line = lines[index]!;
  const before = lines[index - 1];
  if (!before || line.level > 0 || before.level > 0) return true;
  const ending = endingOf(before.text, 0, before.text.length, vocabulary);
  const isEnded = ending !== 'open' && ending !== 'comma';
  const isSpaced = line.isSpaced && line.page === before.page;
  const isShort = !isFull(lines, index - 1);
  if (!isEnded && isLower(line.text[0]) && labelOf(line, vocabulary)?.word !== '') {
    // The sentence runs on, unless it comes back out from a list.
    return isShort && (isSpaced || (line.indent < before.indent && line.page === before.page && ending === 'comma'));
  }
  if (isSpaced || isShort || line.indent > before.indent + MAX_HANGING_INDENT) return true;
  return startsAfterFullLine(before, line, isEnded, vocabulary);
}

const EMPHASIS = /(\*\*|__(?!_)|\*)(?=[^\s*_])([^*]{0,200}?[^\s*_])\1(?![*_])/g;

/** A line cut into its plain and its emphasised stretches, without the Markdown marks. */
function stretchesOf(text: string): { text: string; flags: number }[] {
  const stretches = [];
  let at = 0;
  for (const match of text.matchAll(EMPHASIS)) {
    if ('*_['.includes(text[match.index - 1] ?? ' ')) continue;
    stretches.push({ text: text.slice(at, match.index), flags: 0 });
    stretches.push({ text: match[2]!, flags: match[1] === '*' ? WordFlag.Italic : WordFlag.Bold });
    at = match.index + match[0].length;
  }
  return [...stretches, { text: text.slice(at), flags: 0 }];
}

/** Plain text has no boxes. A word's box holds only its line's indent, and no height, which marks it as no box. */
function blockOf(lines: readonly TextLine[], builder: TextBuilder, vocabulary: Vocabulary): Block {
  for (const { text, page, indent } of lines) {
    const box = { x0: indent * COLUMN_WIDTH, y0: 0, x1: 0, y1: 0 };
    let lineStart: number = WordFlag.LineStart;
    if (builder.length > 0) builder.separator(' ');
    for (const stretch of stretchesOf(text)) {
      for (const [index, word] of stretch.text.split(/\s+/).entries()) {
        if (index > 0) builder.separator(' ');
        if (word === '') continue;
        builder.word(word, page, box, stretch.flags | lineStart);
        lineStart = 0;
      }
    }
  }
  const { text, words } = builder.build();
  const { page, level, aside } = lines[0]!;
  const kind = aside ?? (level > 0 ? 'heading' : 'paragraph');
  return { kind, text, words, page, language: guessLanguage(text, vocabulary), ...(level > 0 && { level }) };
}

/** Turns a plain text into blocks. Page numbers and running lines follow the paragraph that they interrupt. */
export function blocksOfText(input: string, vocabulary: Vocabulary): Block[] {
  const lines = splitLines(input);
  markFurniture(lines, vocabulary);
  const body = lines.filter((line) => !line.aside);
  const groups: TextLine[][] = [];
  let paragraph: TextLine[] = [];
  let index = 0;
  for (const line of lines) {
    if (line.aside) groups.push([line]);
    else if (startsParagraph(body, index++, vocabulary)) {
      paragraph = [line];
      groups.push(paragraph);
    } else paragraph.push(line);
  }
  const builder = new TextBuilder();
  return groups.map((group) => blockOf(group, builder, vocabulary));
}
