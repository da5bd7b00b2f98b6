import type { Block, FileInfo, Layout, PageGeometry, Tables, Warning } from '@pdfx/core';
import { coarseBlocks } from './coarse.ts';
import { currentRecord } from './decisions/record.ts';
import { withoutLook } from './draft.ts';
import { flowOf } from './flow.ts';
import { type Sorted, sortPage } from './furniture/index.ts';
import { settleFurniture } from './furniture/settle.ts';
import { markHeadings } from './headings/index.ts';
import { nameLanguages } from './language/index.ts';
import { settleRedline } from './redline/index.ts';
import { joinRunOns } from './run-on.ts';
import { samplesOf } from './samples.ts';
import { settleHyphens } from './text/hyphens.ts';

/** A page between layout and the join. Plain data, because it crosses threads. */
export interface LaidOutPage extends Sorted {
  pageNum: number;
  width: number;
  height: number;
  hasStruckText: boolean;
}

function layOutPage(page: PageGeometry, tables?: Tables): LaidOutPage {
  const { pageNum, width, height } = page;
  const record = currentRecord();
  if (record) record.page = pageNum;
  const { blocks, furniture, ifNumbered }: Sorted =
    page.precision === 'word'
      ? sortPage(page, (view, lines) => flowOf(view, lines, tables?.find(view, lines) ?? []))
      : { blocks: coarseBlocks(page), furniture: [] };
  const hasStruckText = samplesOf(page.spans).some((span) => span.struck);
  return { pageNum, width, height, blocks, furniture, ifNumbered, hasStruckText };
}

function joinPages(pages: LaidOutPage[], info: FileInfo, tables?: Tables): { blocks: Block[]; warnings: Warning[] } {
  const drafts = settleFurniture(pages);
  const joined = joinRunOns(markHeadings(drafts, info.bookmarks)).map(withoutLook);
  const blocks = nameLanguages(settleHyphens(tables?.join(joined) ?? joined));
  return pages.some((page) => page.hasStruckText) ? settleRedline(blocks) : { blocks, warnings: [] };
}

/** The layout stage of a pipeline: page geometry to blocks in reading order. */
export const createLayout = (): Layout<LaidOutPage> => ({ layOutPage, joinPages });
