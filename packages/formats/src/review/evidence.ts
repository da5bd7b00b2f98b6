/** What a redacted page may show: only the words that the search for personal data has seen and let through. */
import { type Block, type Box, type Result, type ResultPage, wordBox, wordConfidence, wordCount } from '@pdfx/core';

export interface PageEvidence {
  /** Words that were read with confidence. */
  checked: Box[];
  redacted: Box[];
}

/** Below this, OCR may have misread a value into something that no detector knows, while a person can still read it. */
const MIN_CONFIDENCE = 60;

/** Their boxes cover parts of the page that their text does not account for. */
const isOverlay = ({ kind }: Block): boolean => kind === 'watermark' || kind === 'comment';

export function evidenceByPage({ pages, blocks, pii }: Result): Map<number, PageEvidence> {
  const evidence = new Map<number, PageEvidence>(pages.map(({ pageNum }) => [pageNum, { checked: [], redacted: [] }]));
  for (const block of blocks) {
    if (isOverlay(block)) continue;
    for (let word = 0; word < wordCount(block); word++) {
      const box = wordBox(block, word);
      if (wordConfidence(block, word) >= MIN_CONFIDENCE) evidence.get(box.page)?.checked.push(box);
    }
  }
  for (const box of pii.findings.flatMap((finding) => finding.boxes)) evidence.get(box.page)?.redacted.push(box);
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
