import {
  type Block,
  type Clause,
  isBody,
  lineBoxes,
  type PageBox,
  rangeEndPage,
  rangePage,
  rangesText,
  type TextRange,
} from '@pdfx/core';
import { skeleton } from '../characters.ts';
import { allClauses, type Structured } from './find-clause.ts';

export interface Location {
  /** The innermost clause in which the passage starts. */
  clause: Clause | null;
  page: number;
  endPage: number;
  /** One for each printed line. Plain text has none. */
  boxes: PageBox[];
  /** The passage as the document has it. */
  text: string;
  ranges: TextRange[];
}

export function locate(result: Structured, quote: string): Location | null {
  const blocks: readonly Block[] = result.blocks;
  const wanted = skeleton(quote);
  const block = blocks.findIndex((block) => isBody(block) && skeleton(block.text).includes(wanted));
  if (block < 0) return null;
  const ranges = [{ block, start: 0, end: blocks[block]!.text.length }];
  const clause = allClauses(result).find((clause) => skeleton(clause.text).includes(wanted)) ?? null;
  return {
    clause,
    page: rangePage(blocks, ranges[0]!),
    endPage: rangeEndPage(blocks, ranges[0]!),
    boxes: lineBoxes(blocks[block]!),
    text: rangesText(blocks, ranges),
    ranges,
  };
}
