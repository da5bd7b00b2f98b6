/** Sets a page's words over its picture: unseen where the picture shows them, and in white on the bars. */
import { type Box, centerX, centerY, containsCenter, heightOf, widthOf } from '@pdfx/core/internal';
import { isLarge, type Turn } from '@pdfx/formats/review';
import { isRightToLeft } from '@pdfx/languages';
import { ASCENT, GLYPH_WIDTH } from './blank-font.ts';
import type { Line, Word } from './words.ts';

export const BLANK_FONT = 'Blank';

/** The way that text runs on a page that needs each turn to be upright. */
const DIRECTIONS = [
  [1, 0],
  [0, -1],
  [-1, 0],
  [0, 1],
] as const;
type Direction = (typeof DIRECTIONS)[number];

/** In heights of a word: words that are nearer have no space between them. */
const TOUCHING = 0.08;
/** A label takes this share of its bar's height, and is squeezed to no less than this share of its width before it shrinks. */
const LABEL = { height: 0.75, squeeze: 60, padding: 0.5 };
/** A watermark's label is as pale as one. It takes this share of the watermark's diagonal, and no larger type. */
const WATERMARK = { opacity: 0.12, share: 0.6, size: 36 };

const round = (value: number): number => Math.round(value * 10) / 10;
const runsLeft = ({ text }: Word): boolean => [...text].some(isRightToLeft);

/** Viewers expect glyphs in the order in which they stand. Numbers and Latin letters keep theirs within right-to-left text. */
const reversed = (text: string): string =>
  text
    .match(/[\p{Script=Latin}\p{Nd}]+(?:[.,:/@&'’-][\p{Script=Latin}\p{Nd}]+)*|./gsu)!
    .reverse()
    .join('');

/** Punctuation at a word's end goes the way of its line, unless the next word is Latin too. */
function inVisualOrder(line: Line): Line {
  const isLatin = (word: Word | undefined): boolean => word !== undefined && /\p{Script=Latin}/u.test(word.text);
  const leftwards = line.filter(runsLeft).length;
  if (leftwards === 0) return line;
  const lineRunsLeft = leftwards >= line.filter(isLatin).length;
  return line.map((word, index) => {
    const turns = runsLeft(word) || (lineRunsLeft && !(isLatin(word) && isLatin(line[index + 1])));
    return turns && !word.isLabel ? { ...word, text: reversed(word.text) } : word;
  });
}

/** A line of a sideways table runs otherwise than its page. */
function directionOf(line: Line, turn: Turn): Direction {
  const [first, last] = [line[0]!.box, line.at(-1)!.box];
  const [across, down] = [centerX(last) - centerX(first), centerY(last) - centerY(first)];
  const isUpright = Math.abs(down) > Math.max(Math.abs(across), 2 * Math.min(widthOf(first), widthOf(last)));
  if (turn !== 0 || !isUpright || Math.abs(across) > widthOf(first) / 2) return DIRECTIONS[turn];
  return DIRECTIONS[down < 0 !== runsLeft(line[0]!) ? 1 : 3];
}

/** A box as a line of text sees it: `start` is measured along the line, and `baseline` across it. */
interface Place {
  start: number;
  length: number;
  size: number;
  baseline: number;
}

function measure(box: Box, [dx, dy]: Direction): Place {
  const [length, size] = dx === 0 ? [heightOf(box), widthOf(box)] : [widthOf(box), heightOf(box)];
  const [x, y] = [centerX(box), centerY(box)];
  return {
    start: x * dx + y * dy - length / 2,
    length,
    size,
    baseline: y * dx - x * dy + (ASCENT / 1000 - 0.5) * size,
  };
}

function writeUnseen(
  pdf: PDFKit.PDFDocument,
  text: string,
  { start, length, size, baseline }: Place,
  [dx, dy]: Direction,
  after = '',
): void {
  if (!(round(size) > 0)) return;
  const stretch = (100 * length) / ((text.length * round(size) * GLYPH_WIDTH) / 1000);
  const codes = Buffer.from(text + after, 'utf16le')
    .swap16()
    .toString('hex');
  const matrix = [dx, dy, dy, -dx, start * dx - baseline * dy, start * dy + baseline * dx].map(round).join(' ');
  pdf.addContent(
    `BT 3 Tr /${BLANK_FONT} ${round(size)} Tf ${Math.round(stretch) || 1} Tz ${matrix} Tm <${codes}> Tj ET`,
  );
}

function writeCentred(
  pdf: PDFKit.PDFDocument,
  { text, box }: Word,
  angle: number,
  length: number,
  mostSize: number,
): void {
  const ems = pdf.fontSize(1).widthOfString(text);
  const size = Math.min(mostSize, length / ((ems * LABEL.squeeze) / 100));
  const horizontalScaling = Math.min(100, (100 * length) / (ems * size));
  const width = (ems * size * horizontalScaling) / 100;
  pdf.addContent('0 Tr 100 Tz');
  pdf.translate(centerX(box), centerY(box)).rotate(angle);
  pdf.fontSize(size).text(text, -width / 2, 0, {
    lineBreak: false,
    baseline: 'middle',
    horizontalScaling,
  } as PDFKit.Mixins.TextOptions);
}

const degrees = (rise: number, run: number): number => (Math.atan2(rise, run) * 180) / Math.PI;

/** A short label would leave a gap that parts its line into columns, so it is marked as the text of all of its bar. */
function writeLabel(pdf: PDFKit.PDFDocument, word: Word, place: Place, direction: Direction): void {
  const { start, length, size } = place;
  pdf.markContent('Span', { actual: word.text });
  writeUnseen(pdf, ' ', { ...place, length: LABEL.padding }, direction);
  pdf.save().fillColor('white');
  writeCentred(
    pdf,
    word,
    degrees(direction[1], direction[0]),
    Math.max(length - 2 * LABEL.padding, length / 2),
    LABEL.height * size,
  );
  pdf.restore();
  writeUnseen(pdf, ' ', { ...place, start: start + length - LABEL.padding, length: LABEL.padding }, direction);
  pdf.endMarkedContent();
}

function writeWatermark(pdf: PDFKit.PDFDocument, word: Word): void {
  const [width, height] = [widthOf(word.box), heightOf(word.box)];
  pdf.save().fillColor('black', WATERMARK.opacity);
  writeCentred(pdf, word, degrees(-height, width), WATERMARK.share * Math.hypot(width, height), WATERMARK.size);
  pdf.restore();
}

/** A word under a bar is left out, whatever it is. */
export function writeText(pdf: PDFKit.PDFDocument, lines: readonly Line[], bars: readonly Box[], turn: Turn): void {
  const isOnBar = ({ box }: Word): boolean =>
    bars.some((bar) => containsCenter(bar, box) && (!isLarge(box) || isLarge(bar)));
  for (const line of lines.filter(({ length }) => length > 0)) {
    const direction = directionOf(line, turn);
    const placed = inVisualOrder(line)
      .filter((word) => word.isLabel || !isOnBar(word))
      .map((word) => ({ word, place: measure(word.box, direction) }))
      .sort((a, b) => a.place.start - b.place.start);
    for (const [index, { word, place }] of placed.entries()) {
      const gap = (placed[index + 1]?.place.start ?? -Infinity) - place.start - place.length;
      if (!word.isLabel) writeUnseen(pdf, word.text, place, direction, gap > TOUCHING * place.size ? ' ' : '');
      else if (isOnBar(word)) writeLabel(pdf, word, place, direction);
      else writeWatermark(pdf, word);
    }
  }
}
