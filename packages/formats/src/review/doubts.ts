import {
  groupBy,
  type PageBox,
  type Result,
  type Warning,
  wordBox,
  wordConfidence,
  wordCount,
} from '@pdfx/core/internal';
import { MIN_CONFIDENCE } from './evidence.ts';

export const doubtsByPage = ({ warnings }: Result): Map<number | undefined, Warning[]> =>
  groupBy(warnings, ({ page }) => page);

/** The words that OCR may well have misread, by page. */
export function doubtfulWords({ blocks }: Result): Map<number, PageBox[]> {
  const boxes: PageBox[] = [];
  for (const block of blocks) {
    if (block.confidence === undefined) continue;
    for (let word = 0; word < wordCount(block); word++)
      if (wordConfidence(block, word) < MIN_CONFIDENCE) boxes.push(wordBox(block, word));
  }
  return groupBy(boxes, ({ page }) => page);
}
