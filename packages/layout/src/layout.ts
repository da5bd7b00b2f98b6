import type { Block, FileInfo, Layout, PageGeometry, Tables, Warning } from '@pdfx/core';
import { coarseBlocks } from './coarse.ts';
import { type Draft, withoutLook } from './draft.ts';
import { flowOf } from './flow.ts';
import { markHeadings } from './headings/index.ts';
import { buildLines } from './lines/build.ts';
import { joinRunOns } from './run-on.ts';

/** A page between layout and the join. Plain data, because it crosses threads. */
export interface LaidOutPage {
  pageNum: number;
  width: number;
  height: number;
  /** In reading order. */
  blocks: Draft[];
}

function layOutPage(page: PageGeometry, tables?: Tables): LaidOutPage {
  const { pageNum, width, height } = page;
  if (page.precision !== 'word') return { pageNum, width, height, blocks: coarseBlocks(page) };
  const lines = buildLines(page.spans);
  const blocks = flowOf(page, lines, tables?.find(page, lines) ?? []);
  return { pageNum, width, height, blocks };
}

function joinPages(pages: LaidOutPage[], info: FileInfo, tables?: Tables): { blocks: Block[]; warnings: Warning[] } {
  const drafts = pages.map((page) => page.blocks);
  markHeadings(drafts, info.bookmarks);
  const blocks = joinRunOns(drafts.flat()).map(withoutLook);
  return { blocks: tables?.join(blocks) ?? blocks, warnings: [] };
}

/** The layout stage of a pipeline: page geometry to blocks in reading order. */
export const createLayout = (): Layout<LaidOutPage> => ({ layOutPage, joinPages });
