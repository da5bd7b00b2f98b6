/** What a redacted page may show: only the words that the search for personal data has seen and let through. */
import {
  type Block,
  type Box,
  boundsOf,
  containsCenter,
  growBox,
  heightOf,
  overlapX,
  type PageBox,
  type Result,
  type ResultBlock,
  type ResultPage,
  type TextRange,
  WordFlag,
  widened,
  widthOf,
  wordAt,
  wordBox,
  wordConfidence,
  wordCount,
  wordFlags,
  wordStart,
  wordsBefore,
} from '@pdfx/core/internal';

/** The place of a value, on one line. */
export interface Redaction {
  box: Box;
  /** All of its line, on a scan whose own text layer may not lie on the print. */
  line?: Box;
  /** It lies over other text, and is left out of the page where that can be done, since a bar would hide that text too. */
  overlay: boolean;
  /** It was read from the page's picture. */
  isPrinted: boolean;
}

export interface PageEvidence {
  /** Words that were read with confidence from the page's own text. */
  typed: Box[];
  /** Those that were read from its picture. */
  printed: Box[];
  doubtful: Box[];
  /** The bars that the page itself has. */
  blacked: Box[];
  redactions: Redaction[];
  /** The words of each watermark that holds a value. */
  overlays: Box[];
  /** The page is known by its picture, so whatever OCR did not read in it was not searched. */
  scanned: boolean;
}

/** Below this, OCR may have misread a value into something that no detector knows, while a person can still read it. */
export const MIN_CONFIDENCE = 60;
/** OCR reads letters into drawings and signatures, so a word as large as those needs this much. */
const MIN_LARGE_CONFIDENCE = 90;
/** What the reader gives for a black bar. */
const BAR = '█';
/** In points: the tips of the letters under such a bar reach this far outside their box. */
const BAR_MARGIN = 1;
/** In points: a box that is more than this each way holds more than a line of text. */
const LINE_HEIGHT = 24;
/** In heights of a word: the tails of Arabic letters hang this far below its box. */
const ARABIC_TAIL = 0.3;

export const isLarge = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) > LINE_HEIGHT;

export const isDoubtful = (block: Block, word: number): boolean =>
  wordConfidence(block, word) < (isLarge(wordBox(block, word)) ? MIN_LARGE_CONFIDENCE : MIN_CONFIDENCE);

const isPrinted = (block: Block, word: number, { reason }: ResultPage): boolean =>
  reason === 'searchable-scan' || (wordFlags(block, word) & WordFlag.Recognized) !== 0;

/** Each word of a value with the next on its line. One box around them all would take in other lines of a scan that lay askew. */
function stepsOf(block: Block, { start, end }: TextRange): { word: number; box: PageBox }[] {
  const [first, last] = [wordAt(block, start), wordsBefore(block, end)];
  return Array.from({ length: last - first }, (_, offset) => {
    const word = first + offset;
    const box = wordBox(block, word);
    const goesOn = word + 1 < last && !(wordFlags(block, word + 1) & WordFlag.LineStart);
    if (goesOn && wordBox(block, word + 1).page === box.page) growBox(box, wordBox(block, word + 1));
    return { word, box };
  });
}

function withTails(box: PageBox, { language }: Block, { precision }: ResultPage): PageBox {
  return language === 'ar' && precision === 'word' ? { ...box, y1: box.y1 + ARABIC_TAIL * heightOf(box) } : box;
}

/** The width of the value's paragraph, at the height of the value. */
function lineOf(box: PageBox, block: ResultBlock): Box {
  const { x0, x1 } = boundsOf([
    box,
    ...block.boxes.filter((other) => other.page === box.page && overlapX(other, box) > 0),
  ]);
  return { ...box, x0, x1 };
}

const wordBoxes = (block: Block): PageBox[] =>
  Array.from({ length: wordCount(block) }, (_, word) => wordBox(block, word));

function addWords(block: Block, pages: ReadonlyMap<number, ResultPage>, evidence: Map<number, PageEvidence>): void {
  for (const [word, box] of wordBoxes(block).entries()) {
    const page = pages.get(box.page)!;
    const { typed, printed, doubtful, blacked } = evidence.get(box.page)!;
    if (block.text[wordStart(block, word)] === BAR) blacked.push(widened(box, BAR_MARGIN));
    else if (isDoubtful(block, word)) doubtful.push(box);
    else if (!isPrinted(block, word, page)) typed.push(withTails(box, block, page));
    // A box around a watermark in a picture would let all else in it through.
    else if (block.kind !== 'watermark' || !isLarge(box)) printed.push(withTails(box, block, page));
  }
}

const liesOverText = (box: PageBox, own: ResultBlock, blocks: readonly ResultBlock[]): boolean =>
  blocks.some(
    (block) =>
      block !== own &&
      block.boxes.some(({ page }) => page === box.page) &&
      wordBoxes(block).some((word) => word.page === box.page && containsCenter(box, word)),
  );

export function evidenceByPage({ pages, blocks, pii }: Result): Map<number, PageEvidence> {
  const byNumber = new Map(pages.map((page) => [page.pageNum, page]));
  const evidence = new Map<number, PageEvidence>();
  for (const { pageNum, source, reason } of pages) {
    const scanned = source !== 'text-layer' || reason === 'searchable-scan';
    evidence.set(pageNum, { typed: [], printed: [], doubtful: [], blacked: [], redactions: [], overlays: [], scanned });
  }
  // A comment is not on its page.
  const isDrawn = ({ kind }: Block): boolean => kind !== 'comment';
  for (const block of blocks.filter(isDrawn)) addWords(block, byNumber, evidence);
  const overlaid = new Set<Block>();
  for (const { range } of pii.redacted ? pii.findings : []) {
    const block = range && blocks[range.block];
    if (!block || !isDrawn(block)) continue;
    for (const { word, box } of stepsOf(block, range)) {
      const page = byNumber.get(box.page)!;
      const overlay = isLarge(box) && (block.kind === 'watermark' || liesOverText(box, block, blocks));
      const tall = withTails(box, block, page);
      const line = page.reason === 'searchable-scan' ? lineOf(tall, block) : undefined;
      evidence
        .get(box.page)!
        .redactions.push({ box: overlay ? box : tall, line, overlay, isPrinted: isPrinted(block, word, page) });
      if (overlay) overlaid.add(block);
    }
  }
  for (const box of [...overlaid].flatMap(wordBoxes)) evidence.get(box.page)!.overlays.push(box);
  return evidence;
}

/** Why no part of the page can be shown under redaction, if that is so. */
export function reasonToWithhold({ pageNum, source, precision }: ResultPage, { warnings }: Result): string | undefined {
  if (source === 'unread') return 'This page was not read, so its personal data cannot be painted out.';
  if (precision === 'page') return 'OCR did not say where on this page its text stands, so nothing can be painted out.';
  if (warnings.some(({ code, page }) => code === 'GARBLED_TEXT' && page === pageNum)) {
    return "This page's text is garbled, so its personal data cannot be found.";
  }
  return undefined;
}
