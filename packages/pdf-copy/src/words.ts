/** The text of each page of the copy, from the result alone. */
import {
  areaOf,
  type Box,
  centerY,
  heightOf,
  type PageBox,
  type Result,
  type ResultBlock,
  type ResultFinding,
  WordFlag,
  widthOf,
  wordBox,
  wordCount,
  wordEnd,
  wordFlags,
  wordStart,
} from '@pdfx/core/internal';
import { isDoubtful, isLarge } from '@pdfx/formats/review';

export interface Word {
  text: string;
  box: Box;
  /** It is the placeholder of a value, which is printed on its bar. */
  isLabel: boolean;
}

/** The words of one line, in reading order. */
export type Line = Word[];

/** In points: the words that a reviewer would insert have no more room than this, since the page does not show them. */
const MIN_WIDTH = 0.3;

/** The bounds of a line that lay askew are higher than its `word`, and than its bar. */
function labelOf({ boxes, placeholder }: ResultFinding, word: Box): (Word & { box: PageBox }) | undefined {
  const box = boxes.toSorted((a, b) => areaOf(b) - areaOf(a))[0];
  if (!box || !placeholder) return undefined;
  const half =
    (widthOf(box) > heightOf(box) && !isLarge(word) ? Math.min(heightOf(word), heightOf(box)) : heightOf(box)) / 2;
  return { text: placeholder, box: { ...box, y0: centerY(box) - half, y1: centerY(box) + half }, isLabel: true };
}

/** `findings` are the block's. A value's label stands on its widest bar. */
function* wordsOf(
  block: ResultBlock,
  findings: readonly ResultFinding[],
  coversDoubtful: boolean,
): Generator<Word & { box: PageBox; startsLine: boolean }> {
  const waiting = findings.toSorted((a, b) => b.range!.start - a.range!.start);
  let hiddenTo = 0;
  for (let index = 0; index < wordCount(block); index++) {
    const [start, end, box] = [wordStart(block, index), wordEnd(block, index), wordBox(block, index)];
    const startsLine = (wordFlags(block, index) & WordFlag.LineStart) !== 0;
    while (waiting.length > 0 && waiting.at(-1)!.range!.start < Math.max(end, start + 1)) {
      const finding = waiting.pop()!;
      const label = labelOf(finding, box);
      hiddenTo = finding.range!.end;
      if (label) yield { ...label, startsLine };
    }
    const isShown =
      widthOf(box) >= MIN_WIDTH &&
      !(coversDoubtful && isDoubtful(block, index)) &&
      !(block.kind === 'watermark' && isLarge(box));
    yield { text: isShown && start >= hiddenTo ? block.text.slice(start, end) : '', box, isLabel: false, startsLine };
  }
}

/** `coversDoubtful`: the words that OCR was unsure of are not on the page, so they are not in its text. */
export function linesByPage({ blocks, pages, pii }: Result, coversDoubtful: boolean): Map<number, Line[]> {
  const lines = new Map<number, Line[]>(pages.map(({ pageNum }) => [pageNum, []]));
  const findings = blocks.map((): ResultFinding[] => []);
  for (const finding of pii.redacted ? pii.findings : [])
    if (finding.range) findings[finding.range.block]!.push(finding);
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'comment') continue;
    let last: { page: number; line: Line } | undefined;
    for (const { startsLine, ...word } of wordsOf(block, findings[index]!, coversDoubtful)) {
      const { page } = word.box;
      if (last?.page !== page || (startsLine && last.line.length > 0)) {
        last = { page, line: [] };
        lines.get(page)!.push(last.line);
      }
      if (word.text !== '') last.line.push(word);
    }
  }
  return lines;
}
