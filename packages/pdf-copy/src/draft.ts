import { documentsOf, type Result } from '@pdfx/core';
import { planSheets, type SheetPlan } from '@pdfx/formats/review';
import { type Bookmark, bookmarksOf } from './bookmarks.ts';
import type { CopyStyle } from './draw.ts';
import { type Line, linesByPage } from './words.ts';

export interface PageDraft {
  plan: SheetPlan;
  /** In points; 0 for a page whose size could not be read. */
  width: number;
  height: number;
  lines: Line[];
  /** The name of the attachment that it is a page of. */
  attachment: string | undefined;
}

/** All of a copy but its pictures, as plain data that can cross threads. It is made from the result alone. */
export interface CopyDraft {
  pages: PageDraft[];
  /** Their pages are those of the copy. */
  bookmarks: Bookmark[];
  language: string;
  style: CopyStyle;
}

const renumbered = (bookmarks: readonly Bookmark[], numbers: ReadonlyMap<number, number>): Bookmark[] =>
  bookmarks.map((bookmark) => ({
    ...bookmark,
    page: numbers.get(bookmark.page)!,
    children: renumbered(bookmark.children, numbers),
  }));

/** The attachments that were read follow the file's own pages, each under a bookmark. */
export function draftCopy(result: Result, { keepPictures = false }: { keepPictures?: boolean } = {}): CopyDraft {
  const { redacted } = result.pii;
  const draft: CopyDraft = {
    pages: [],
    bookmarks: [],
    language: result.metadata.language,
    style: { redacted, keepPictures },
  };
  for (const { name, document } of documentsOf(result)) {
    const before = draft.pages.length;
    const lines = linesByPage(document, redacted && !keepPictures);
    for (const plan of planSheets(document, true)) {
      const { width, height } = document.pages[plan.index]!;
      draft.pages.push({
        plan: { ...plan, index: before + plan.index },
        width,
        height,
        lines: lines.get(plan.pageNum)!,
        attachment: name,
      });
    }
    const numbers = new Map(document.pages.map(({ pageNum }, index) => [pageNum, before + index + 1]));
    const children = renumbered(bookmarksOf(document.structure), numbers);
    draft.bookmarks = draft.bookmarks.concat(
      name === undefined ? children : { title: name, page: before + 1, top: 0, children },
    );
  }
  return draft;
}
