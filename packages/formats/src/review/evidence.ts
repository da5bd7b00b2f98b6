/** What a redacted page may show: only the words that the search for personal data has seen and let through. */
import {
  type Block,
  type Box,
  boundsOf,
  heightOf,
  overlapX,
  type PageBox,
  type Result,
  type ResultBlock,
  type ResultPage,
  wordBox,
  wordConfidence,
  wordCount,
} from '@pdfx/core/internal';

export interface PageEvidence {
  /** Words that were read with confidence. */
  checked: Box[];
  doubtful: Box[];
  redacted: Box[];
}

/** Below this, OCR may have misread a value into something that no detector knows, while a person can still read it. */
export const MIN_CONFIDENCE = 60;

/** Their boxes cover parts of the page that their text does not account for. */
const isOverlay = ({ kind }: Block): boolean => kind === 'watermark' || kind === 'comment';

/** In heights of a word: the tails of Arabic letters hang this far below its box. */
const ARABIC_TAIL = 0.3;

function withTails(box: PageBox, { language }: Block, { precision }: ResultPage): PageBox {
  return language === 'ar' && precision === 'word' ? { ...box, y1: box.y1 + ARABIC_TAIL * heightOf(box) } : box;
}

/** A scan's invisible text is often spread evenly over its line, so the value may stand anywhere on that line. */
function barOver(box: PageBox, block: ResultBlock, page: ResultPage): Box {
  if (page.reason !== 'searchable-scan') return box;
  const { x0, x1 } = boundsOf([
    box,
    ...block.boxes.filter((other) => other.page === box.page && overlapX(other, box) > 0),
  ]);
  return { ...box, x0, x1 };
}

export function evidenceByPage({ pages, blocks, pii }: Result): Map<number, PageEvidence> {
  const evidence = new Map(
    pages.map((page) => [page.pageNum, { page, checked: [] as Box[], doubtful: [] as Box[], redacted: [] as Box[] }]),
  );
  for (const block of blocks) {
    if (isOverlay(block)) continue;
    for (let word = 0; word < wordCount(block); word++) {
      const box = wordBox(block, word);
      const { page, checked, doubtful } = evidence.get(box.page)!;
      if (wordConfidence(block, word) < MIN_CONFIDENCE) doubtful.push(box);
      else checked.push(withTails(box, block, page));
    }
  }
  for (const { boxes, range } of pii.findings) {
    for (const box of boxes) {
      const { page, redacted } = evidence.get(box.page)!;
      const block = blocks[range!.block]!;
      redacted.push(barOver(withTails(box, block, page), block, page));
    }
  }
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
