import type { FileInfo, JoinedPages, Layout, PageGeometry, Tables } from '@pdfx/core';
import { type Language, vocabularyOf } from '@pdfx/languages';
import { coarseBlocks } from './coarse.ts';
import { recordPage } from './decisions/record.ts';
import { withoutLook } from './draft.ts';
import { flowOf } from './flow.ts';
import { type Sorted, sortPage } from './furniture/index.ts';
import { pageLabelsOf } from './furniture/page-labels.ts';
import { settleFurniture } from './furniture/settle.ts';
import { markHeadings } from './headings/index.ts';
import { nameLanguages } from './language/index.ts';
import { settleRedline } from './redline/index.ts';
import { joinRunOns } from './run-on.ts';
import { samplesOf } from './samples.ts';
import { settleHyphens } from './text/hyphens.ts';
import { withVocabulary } from './vocabulary.ts';

/** A page between layout and the join. Plain data, because it crosses threads. */
export interface LaidOutPage extends Sorted {
  pageNum: number;
  width: number;
  height: number;
  hasStruckText: boolean;
}

function layOutPage(page: PageGeometry, tables?: Tables): LaidOutPage {
  const { pageNum, width, height } = page;
  recordPage(pageNum);
  const { blocks, furniture, ifNumbered }: Sorted =
    page.precision === 'word'
      ? sortPage(page, (view, lines) => flowOf(view, lines, tables?.find(view, lines) ?? []))
      : { blocks: coarseBlocks(page), furniture: [] };
  const hasStruckText = samplesOf(page.spans).some((span) => span.struck);
  return { pageNum, width, height, blocks, furniture, ifNumbered, hasStruckText };
}

function joinPages(pages: LaidOutPage[], info: FileInfo, tables?: Tables): JoinedPages {
  const drafts = settleFurniture(pages);
  const pageLabels = pageLabelsOf(drafts, info.pageLabels);
  const joined = joinRunOns(markHeadings(drafts, info.bookmarks)).map(withoutLook);
  const blocks = settleHyphens(nameLanguages(tables?.join(joined) ?? joined));
  const settled = pages.some((page) => page.hasStruckText) ? settleRedline(blocks) : { blocks, warnings: [] };
  return { ...settled, pageLabels };
}

export interface LayoutOptions {
  /** Languages to read beside English, French and Arabic. */
  languages?: readonly Language[];
}

/** The layout stage of a pipeline: page geometry to blocks in reading order. */
export function createLayout({ languages }: LayoutOptions = {}): Layout<LaidOutPage> {
  const vocabulary = vocabularyOf(languages);
  return {
    layOutPage: (page, tables) => withVocabulary(vocabulary, () => layOutPage(page, tables)),
    joinPages: (pages, info, tables) => withVocabulary(vocabulary, () => joinPages(pages, info, tables)),
  };
}
